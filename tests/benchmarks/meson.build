stopwatch_dep = declare_dependency(
  link_with: static_library('stopwatch', 'stopwatch.c', dependencies: support_dep),
  dependencies: battles_dep,
)

# Unlike the tests, benchmarks run with the allocator as users have it.
benchmark_env = {'RIPOSTE_DATA_DIR': meson.project_source_root() / 'data', 'MALLOC_PERTURB_': '0'}

bench_engine = executable('bench-engine', 'bench-engine.c', dependencies: stopwatch_dep, build_by_default: false)
benchmark('engine', bench_engine, env: benchmark_env, timeout: 600)

benchmark(
  'painting',
  executable('bench-painting', 'bench-painting.c', dependencies: stopwatch_dep, build_by_default: false),
  env: benchmark_env,
)

benchmark(
  'art',
  executable('bench-art', 'bench-art.c', dependencies: stopwatch_dep, build_by_default: false),
  env: benchmark_env,
  timeout: 600,
)

benchmark(
  'analysis',
  executable('bench-analysis', 'bench-analysis.c', dependencies: stopwatch_dep, build_by_default: false),
  env: benchmark_env,
  timeout: 600,
)

subdir('files')
subdir('peers')
