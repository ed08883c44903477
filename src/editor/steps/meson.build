editor_sources += files(
  'step-menu.c',
  'step-summary.c',
  'step-table.c',
)
