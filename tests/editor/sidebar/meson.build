window_tests += ['editor/sidebar/test-library']
