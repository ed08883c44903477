first_paint = executable('first-paint', 'first-paint.c', dependencies: [gio_dep, dependency('x11')], build_by_default: false)
time_skeleton = executable('time-skeleton', 'time-skeleton.c', dependencies: stopwatch_dep, build_by_default: false)

# Node.js looks for modules beside a script, and they are installed in the build folder.
peer_scripts = []
foreach name : ['package.json', 'pack-frames.js', 'pose-skeleton.js']
  peer_scripts += import('fs').copyfile(name)
endforeach
run_target(
  'install-peers',
  command: [find_program('env'), 'npm', 'install', '--ignore-scripts', '--no-audit', '--no-fund', '--prefix', meson.current_build_dir()],
  depends: peer_scripts,
)

benchmark(
  'peers',
  in_own_display,
  args: [system_python.full_path(), files('bench_peers.py')],
  depends: [bench_programs['engine'], first_paint, peer_scripts, riposte_cli, riposte_editor, time_skeleton],
  env: benchmark_env + {'RIPOSTE_TEST_SCREEN': '1920x1080'},
  timeout: 600,
)
