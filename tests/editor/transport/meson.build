window_tests += ['editor/transport/test-transport']
