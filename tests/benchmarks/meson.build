stopwatch_dep = declare_dependency(
  link_with: static_library('stopwatch', 'stopwatch.c', dependencies: support_dep),
  dependencies: battles_dep,
)

bench_programs = {}
foreach name : ['analysis', 'art', 'drawing', 'engine']
  program = executable(f'bench-@name@', f'bench-@name@.c', dependencies: stopwatch_dep, build_by_default: false)
  bench_programs += {name: program}
  benchmark(name, program, env: benchmark_env, timeout: 600)
endforeach

epoxy_dep = dependency('epoxy', required: false, disabler: true)
benchmark(
  'painting',
  executable('bench-painting', 'bench-painting.c', dependencies: [draw_dep, epoxy_dep, math_dep], build_by_default: false),
  env: benchmark_env,
  timeout: 600,
)

subdir('bindings')
subdir('files')
subdir('peers')
