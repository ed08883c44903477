editor_sources += files(
  'draft.c',
  'examples.c',
  'file-watch.c',
  'player.c',
  'problem-watch.c',
  'replayer.c',
  'selection.c',
  'session.c',
  'state-file.c',
  'storage.c',
)
