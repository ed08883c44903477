stopwatch_dep = declare_dependency(
  link_with: static_library('stopwatch', 'stopwatch.c', dependencies: support_dep),
  dependencies: battles_dep,
)

bench_programs = {}
foreach name : ['analysis', 'art', 'drawing', 'engine', 'painting']
  program = executable(f'bench-@name@', f'bench-@name@.c', dependencies: stopwatch_dep, build_by_default: false)
  bench_programs += {name: program}
  benchmark(name, program, env: benchmark_env, timeout: 600)
endforeach

subdir('files')
subdir('peers')
