editor_sources += files(
  'text-row.c',
  'texts-feature.c',
  'texts-pane.c',
  'translating.c',
)
