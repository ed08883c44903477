window_tests += ['editor/session/test-session']
