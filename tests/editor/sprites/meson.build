window_tests += ['editor/sprites/test-emitter-import', 'editor/sprites/test-sprites']
