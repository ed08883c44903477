window_tests += 'editor/reports/test-reports'
