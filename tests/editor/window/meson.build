window_tests += ['editor/window/test-endurance', 'editor/window/test-window']

benchmark(
  'window',
  in_own_display,
  args: executable('bench-window', 'bench-window.c', dependencies: driver_dep, build_by_default: false),
  env: {'RIPOSTE_DATA_DIR': meson.project_source_root() / 'data', 'MALLOC_PERTURB_': '0'},
  timeout: 600,
)
