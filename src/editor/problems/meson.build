editor_sources += files(
  'problem-row.c',
  'problems-pane.c',
)
