unit_tests += ['examples/test-examples']
