unit_tests += ['draw/test-painter']
