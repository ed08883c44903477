editor_sources += files(
  'log-filter.c',
  'log-pane.c',
  'log-reasons.c',
  'log-sending.c',
  'log-stops.c',
  'log-tools.c',
  'reasons.c',
)
