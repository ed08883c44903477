window_tests += ['editor/commands/test-commands']
