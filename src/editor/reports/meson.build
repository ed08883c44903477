editor_sources += files(
  'commands-dialog.c',
  'file-preview.c',
  'mapping-dialog.c',
  'mapping-form.c',
  'mapping-trial.c',
  'report-scratch.c',
  'reports-feature.c',
)
editor_features += 'reports'
editor_resources += [
  'reports/commands-dialog.ui',
  'reports/file-preview.ui',
  'reports/mapping-dialog.ui',
  'reports/mapping-form.ui',
  'reports/preview-line.ui',
  'reports/reports.css',
]
