test(
  'packaging',
  find_program('test-install.sh'),
  args: [meson.project_build_root(), get_option('prefix')],
  env: test_env,
  protocol: 'tap',
  suite: 'packaging',
  timeout: 300,
)

test('integration-guide', system_python, args: files('test_guide.py'), env: test_env, suite: 'packaging', timeout: 300)

# For build-aux/test-windows-library.
executable(
  'replay',
  'replay.c',
  include_directories: include_directories('../../src/runtime'),
  dependencies: runtime_dep,
  build_by_default: false,
)
