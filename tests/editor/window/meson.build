window_tests += [
  'editor/window/test-emitters',
  'editor/window/test-endurance',
  'editor/window/test-files',
  'editor/window/test-friction',
  'editor/window/test-gestures',
  'editor/window/test-large',
  'editor/window/test-scenery',
  'editor/window/test-skins',
  'editor/window/test-window',
]

foreach name, source : {'window': 'bench-window', 'window-hour': 'bench-hour'}
  benchmark(
    name,
    in_own_display,
    args: executable(source, source + '.c', 'large-project.c', dependencies: driver_dep, build_by_default: false),
    env: benchmark_env + {'RIPOSTE_TEST_SCREEN': '1920x1200'},
    timeout: 600,
  )
endforeach
