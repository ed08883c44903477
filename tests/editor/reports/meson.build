window_tests += 'editor/reports/test-reports'

benchmark(
  'transfers',
  in_own_display,
  args: executable('bench-transfers', 'bench-transfers.c', dependencies: driver_dep, build_by_default: false),
  env: benchmark_env,
  timeout: 600,
)
