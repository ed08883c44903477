editor_sources += files(
  'running-steps.c',
  'step-menu.c',
  'step-summary.c',
  'step-table.c',
)
