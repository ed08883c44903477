if have_web_player
  test('web-player', system_python, args: files('test_web.py'), depends: riposte_cli, env: test_env, priority: 1, suite: 'unit', timeout: 600)
  test(
    'web-module',
    find_program('env'),
    args: ['node', files('test-riposte.js'), riposte_wasm, files('../../data/examples/duel/duel.riposte.json')],
    depends: riposte_cli,
    env: test_env,
    suite: 'unit',
    timeout: 300,
  )
  unit_tests += ['web/test-odd-commands']
  benchmark('web', system_python, args: files('bench_web.py'), depends: riposte_cli, env: benchmark_env, timeout: 600)
endif
