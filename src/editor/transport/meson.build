editor_sources += files(
  'play-actions.c',
  'speaker.c',
  'transport-bar.c',
  'transport-feature.c',
  'voice.c',
)
