editor_sources += files(
  'add-button.c',
  'folds.c',
  'outline.c',
  'sidebar-actions.c',
  'sidebar-clipboard.c',
  'sidebar-drag.c',
  'sidebar-folders.c',
  'sidebar-row.c',
  'sidebar.c',
)
