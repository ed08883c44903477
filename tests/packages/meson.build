if have_web_player
  test(
    'packages',
    in_own_display,
    args: [system_python.full_path(), files('test_packages.py')],
    depends: [riposte_cli, riposte_wasm, runtime_libs.get_shared_lib(), web_types],
    env: test_env,
    priority: 1,
    suite: 'packaging',
    timeout: 600,
  )
endif
