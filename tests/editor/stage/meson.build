window_tests += ['editor/stage/test-stage']

benchmark(
  'frames',
  in_own_display,
  args: executable('bench-frames', 'bench-frames.c', dependencies: driver_dep, build_by_default: false),
  env: {'RIPOSTE_DATA_DIR': meson.project_source_root() / 'data', 'MALLOC_PERTURB_': '0'},
  timeout: 600,
)
