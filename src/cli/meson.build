cli_sources = files('art-options.c', 'balance-report.c', 'console.c', 'main.c', 'project.c')

# In the order of --help. Each is a command-NAME.c that defines rp_NAME_command.
command_declarations = []
command_rows = []
foreach name : ['check', 'run', 'frame', 'render', 'export', 'balance', 'slice', 'import', 'merge', 'schema']
  if fs.exists(f'command-@name@.c')
    cli_sources += files(f'command-@name@.c')
    command_declarations += f'extern const RpCliCommand rp_@name@_command;'
    command_rows += f'  &rp_@name@_command,'
  endif
endforeach

cli_sources += configure_file(
  input: 'commands.c.in',
  output: 'commands.c',
  configuration: {'DECLARATIONS': '\n'.join(command_declarations), 'ROWS': '\n'.join(command_rows)},
)

riposte_cli = executable('riposte-cli', cli_sources, dependencies: [export_dep, import_dep], install: true)
