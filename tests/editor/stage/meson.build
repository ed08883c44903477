window_tests += ['editor/stage/test-comparing', 'editor/stage/test-elements', 'editor/stage/test-handles', 'editor/stage/test-stage']

benchmark(
  'frames',
  in_own_display,
  args: executable('bench-frames', 'bench-frames.c', dependencies: driver_dep, build_by_default: false),
  env: benchmark_env,
  timeout: 600,
)
