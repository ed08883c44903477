if have_web_player
  benchmark(
    'bindings',
    in_own_display,
    args: [
      system_python.full_path(),
      files('bench_bindings.py'),
      executable('frames', 'frames.c', dependencies: [runtime_dep, gio_dep], build_by_default: false),
    ],
    depends: [bindings, riposte_cli, riposte_wasm, runtime_libs.get_shared_lib(), web_types],
    env: benchmark_env,
    timeout: 600,
  )
endif
