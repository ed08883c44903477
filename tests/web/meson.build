if have_web_player
  test('web-page', system_python, args: files('test_page.py'), depends: riposte_cli, env: test_env, priority: 1, suite: 'unit', timeout: 600)
  # After `build-aux/install-packages firefox`
  if find_program('firefox-esr', required: false).found() and run_command(system_python, '-c', 'import websocket', check: false).returncode() == 0
    test(
      'web-page-in-firefox',
      in_own_display,
      args: [system_python.full_path(), files('test_page_in_firefox.py')],
      depends: riposte_cli,
      env: test_env,
      suite: 'unit',
      timeout: 600,
    )
  endif
  test(
    'web-scenes',
    find_program('env'),
    args: ['node', files('test-scenes.js'), riposte_wasm],
    depends: riposte_cli,
    env: test_env,
    priority: 1,
    suite: 'unit',
    timeout: 600,
  )
  test(
    'web-module',
    find_program('env'),
    args: ['node', files('test-riposte.js'), riposte_wasm, files('../../data/examples/duel/duel.riposte.json')],
    depends: riposte_cli,
    env: test_env,
    suite: 'unit',
    timeout: 300,
  )
  test(
    'web-reports',
    find_program('env'),
    args: ['node', files('test-reports.js'), riposte_wasm],
    depends: riposte_cli,
    env: test_env,
    suite: 'unit',
    timeout: 300,
  )
  unit_tests += ['web/test-odd-commands']
  sdl_frames = executable('sdl-frames', 'sdl-frames.c', dependencies: sdl_painter_dep)
  test(
    'web-painters',
    system_python,
    args: files('test_painters.py'),
    depends: [riposte_cli, sdl_frames],
    env: test_env,
    priority: 1,
    suite: 'unit',
    timeout: 600,
  )
  benchmark('web', system_python, args: files('bench_web.py'), depends: riposte_cli, env: benchmark_env, timeout: 600)
endif
