window_tests += ['editor/timeline/test-timeline']
