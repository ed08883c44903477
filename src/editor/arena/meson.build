editor_sources += files(
  'arena-feature.c',
  'arena-pane.c',
  'formation.c',
  'steering.c',
  'take.c',
  'terrain.c',
  'walks.c',
)
