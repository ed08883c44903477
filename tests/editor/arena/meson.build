unit_tests += ['editor/arena/test-sheet']
window_tests += ['editor/arena/test-arena']
