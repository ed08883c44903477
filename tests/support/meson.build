cli_programs = is_variable('riposte_cli') ? [riposte_cli] : []
support_args = ['-DRP_TEST_CLI="@0@"'.format(meson.project_build_root() / 'src/cli/riposte-cli')]
support_dep = declare_dependency(
  compile_args: support_args,
  include_directories: include_directories('..'),
  dependencies: [export_dep, import_dep],
)
