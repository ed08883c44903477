editor_sources += files(
  'element-actions.c',
  'element-pane.c',
  'sighting.c',
)
