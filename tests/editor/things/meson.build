window_tests += ['editor/things/test-things']
