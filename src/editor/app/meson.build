editor_sources += files(
  'application.c',
  'features.c',
)
