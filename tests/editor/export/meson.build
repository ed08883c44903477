window_tests += ['editor/export/test-actions']
