editor_sources += files(
  'column-grid.c',
  'sheet-dialog.c',
  'sheet-links.c',
  'sheet-trial.c',
  'sheets-feature.c',
)
