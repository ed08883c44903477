test(
  'packaging',
  find_program('test-install.sh'),
  args: [meson.project_build_root(), get_option('prefix')],
  env: test_env,
  protocol: 'tap',
  suite: 'packaging',
  timeout: 300,
)
