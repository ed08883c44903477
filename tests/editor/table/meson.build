window_tests += ['editor/table/test-table']

benchmark(
  'tables',
  in_own_display,
  args: executable('benchmark-tables', 'benchmark-tables.c', dependencies: driver_dep),
  env: test_env,
  timeout: 600,
)
