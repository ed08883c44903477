editor_sources += files(
  'motif.c',
  'reel-cache.c',
  'reel.c',
  'sounds.c',
  'thumbnail.c',
  'voice.c',
)
