window_tests += ['editor/texts/test-texts']
