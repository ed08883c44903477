unit_tests += ['import/test-clipping', 'import/test-commands', 'import/test-emitters', 'import/test-reports', 'import/test-sheets', 'import/test-translations']
