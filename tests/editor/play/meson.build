window_tests += ['editor/play/test-hand']
