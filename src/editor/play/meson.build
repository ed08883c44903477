editor_sources += files(
  'hand-bar.c',
  'hand-feature.c',
  'hand.c',
)
