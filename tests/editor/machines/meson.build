window_tests += ['editor/machines/test-diagram', 'editor/machines/test-machines']
