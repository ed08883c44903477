editor_sources += files(
  'cast-table.c',
  'command-edits.c',
  'command-pane.c',
  'command-table.c',
)
