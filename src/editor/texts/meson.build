editor_sources += files(
  'font-import.c',
  'text-row.c',
  'texts-feature.c',
  'texts-pane.c',
  'translating.c',
)
