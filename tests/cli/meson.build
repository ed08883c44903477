unit_tests += ['cli/test-commands']
