window_tests += ['editor/machines/test-machines']
