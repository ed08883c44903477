unit_tests += ['export/test-again', 'export/test-folder-writer', 'export/test-fonts', 'export/test-game', 'export/test-needs', 'export/test-packer', 'export/test-png', 'export/test-skin']

test('export-files', system_python, args: files('test_files.py'), depends: riposte_cli, env: test_env, suite: 'unit', timeout: 300)
test('export-pictures', system_python, args: files('test_pictures.py'), depends: riposte_cli, env: test_env, suite: 'unit', timeout: 300)
test('export-safety', system_python, args: files('test_safety.py'), depends: riposte_cli, env: test_env, suite: 'unit', timeout: 300)
test('export-sound', system_python, args: files('test_sound.py'), depends: riposte_cli, env: test_env, suite: 'unit', timeout: 300)
benchmark('exports', system_python, args: files('bench_exports.py'), depends: riposte_cli, env: benchmark_env, timeout: 600)
benchmark('heroes', system_python, args: files('bench_heroes.py'), depends: riposte_cli, env: benchmark_env, timeout: 600)
