editor_sources += files(
  'dialogs.c',
)
