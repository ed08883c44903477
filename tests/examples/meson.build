unit_tests += ['examples/test-examples', 'examples/test-siege']
