window_tests += ['editor/importing/test-dialog']
