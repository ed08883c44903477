window_tests += ['editor/steps/test-bars']
