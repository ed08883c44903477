window_tests += ['editor/sprites/test-sprites']
