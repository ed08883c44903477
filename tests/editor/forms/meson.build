window_tests += ['editor/forms/test-forms']
