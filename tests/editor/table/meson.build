window_tests += ['editor/table/test-table']

benchmark(
  'tables',
  in_own_display,
  args: executable(
    'bench-tables',
    'bench-tables.c',
    '../window/large-project.c',
    dependencies: driver_dep,
    build_by_default: false,
  ),
  env: benchmark_env,
  timeout: 600,
)
