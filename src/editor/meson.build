# Each folder appends to editor_sources, and to editor_features if it defines an rp_NAME_feature.
editor_sources = []
editor_features = []

foreach folder : [
  'session', 'window', 'sidebar', 'forms', 'problems', 'table', 'commands', 'steps', 'machines', 'log',
  'stage', 'transport', 'timeline', 'arena', 'sprites', 'reports', 'export', 'balance',
]
  if fs.exists(folder / 'meson.build')
    subdir(folder)
  endif
endforeach
