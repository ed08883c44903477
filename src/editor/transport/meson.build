editor_sources += files(
  'jukebox.c',
  'play-actions.c',
  'speaker.c',
  'transport-bar.c',
  'transport-feature.c',
)
