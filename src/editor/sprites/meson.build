editor_sources += files(
  'clip-cursor.c',
  'clip-editor.c',
  'clip-list.c',
  'clip-view.c',
  'direction-pad.c',
  'filmstrip.c',
  'import-dialog.c',
  'import-draft.c',
  'import-fields.c',
  'marker-picker.c',
  'picture-drawing.c',
  'sheet-view.c',
  'sprite-actions.c',
  'sprites-feature.c',
  'tiles.c',
)
editor_features += 'sprites'
editor_resources += [
  'sprites/clip-editor.ui',
  'sprites/clip-list.ui',
  'sprites/clip-tile.ui',
  'sprites/direction-pad.ui',
  'sprites/filmstrip.ui',
  'sprites/frame-tile.ui',
  'sprites/import-dialog.ui',
  'sprites/rp-onion-skin-symbolic.svg',
  'sprites/sprites.css',
]
