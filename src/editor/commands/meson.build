editor_sources += files(
  'command-edits.c',
  'command-pane.c',
  'command-table.c',
)
