editor_sources += files(
  'problems-pane.c',
)
