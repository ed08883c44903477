window_tests += ['editor/commands/test-cast', 'editor/commands/test-commands']
