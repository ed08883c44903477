if have_web_player
  test('web-player', system_python, args: files('test_web.py'), depends: riposte_cli, env: test_env, priority: 1, suite: 'unit', timeout: 600)
  benchmark('web', system_python, args: files('bench_web.py'), depends: riposte_cli, env: benchmark_env, timeout: 600)
endif
