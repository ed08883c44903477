cli_sources = files(
  'art-options.c',
  'balance-report.c',
  'command-balance.c',
  'command-check.c',
  'command-export.c',
  'command-frame.c',
  'command-import.c',
  'command-merge.c',
  'command-render.c',
  'command-run.c',
  'command-schema.c',
  'command-slice.c',
  'command-texts.c',
  'commands.c',
  'console.c',
  'main.c',
  'project.c',
  'sheet-import.c',
)

riposte_cli = executable('riposte-cli', cli_sources, dependencies: [export_dep, import_dep], install: true)
