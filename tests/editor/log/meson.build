window_tests += ['editor/log/test-log']
