unit_tests += ['import/test-commands', 'import/test-emitters', 'import/test-reports']
