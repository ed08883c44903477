editor_sources += files(
  'arrangement.c',
  'things-pane.c',
)
