editor_sources += files(
  'export-actions.c',
  'export-task.c',
  'film-dialog.c',
)
