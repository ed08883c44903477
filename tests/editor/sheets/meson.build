window_tests += 'editor/sheets/test-importing'
