unit_tests += ['cli/test-commands', 'cli/test-limits']
