test(
  'packaging',
  find_program('test-install.sh'),
  args: [meson.project_build_root(), get_option('prefix')],
  env: test_env,
  protocol: 'tap',
  suite: 'packaging',
  timeout: 300,
)

guide_env = exports_env
guide_env.append('PYTHONPATH', meson.project_source_root() / 'tests/web')
test('integration-guide', system_python, args: files('test_guide.py'), env: guide_env, suite: 'packaging', timeout: 300)

# For build-aux/test-windows-library.
executable(
  'replay',
  'replay.c',
  include_directories: include_directories('../../src/runtime'),
  dependencies: runtime_dep,
  build_by_default: false,
)
