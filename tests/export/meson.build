unit_tests += ['export/test-folder-writer', 'export/test-game', 'export/test-packer']

# Debian installs its Python packages for this interpreter only.
system_python = find_program('/usr/bin/python3', 'python3')
exports_env = test_env
exports_env.set('PYTHONDONTWRITEBYTECODE', '1')
exports_env.set('PYTHONPATH', meson.current_source_dir())
exports_env.set('RIPOSTE_BUILD_ROOT', meson.project_build_root())
exports_env.set('RIPOSTE_CLI', riposte_cli.full_path())
exports_env.set('RIPOSTE_SANITIZERS', get_option('b_sanitize') == 'none' ? 'undefined' : get_option('b_sanitize'))

test('export-files', system_python, args: files('test_files.py'), depends: riposte_cli, env: exports_env, suite: 'unit', timeout: 300)
benchmark('exports', system_python, args: files('bench_exports.py'), depends: riposte_cli, env: exports_env, timeout: 600)

# The test builds the game as its users do. This target gives editors and linters its flags.
sdl_deps = [dependency('sdl2', required: false, disabler: true), dependency('SDL2_image', required: false, disabler: true)]
executable(
  'sdl-game',
  files('../../data/examples/sdl-game/game.c', '../../data/examples/sdl-game/painter.c'),
  include_directories: include_directories('../../src/runtime'),
  dependencies: [runtime_dep, sdl_deps],
  build_by_default: false,
)
