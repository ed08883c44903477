window_tests += ['editor/table/test-table']
