unit_tests += ['import/test-commands', 'import/test-reports']
