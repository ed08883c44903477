window_tests += ['editor/balance/test-view']
