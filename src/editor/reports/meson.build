editor_sources += files(
  'commands-dialog.c',
  'file-preview.c',
  'mapping-dialog.c',
  'mapping-form.c',
  'mapping-trial.c',
  'report-scratch.c',
  'reports-feature.c',
)
