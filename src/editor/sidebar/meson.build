editor_sources += files(
  'folds.c',
  'outline.c',
  'sidebar-row.c',
  'sidebar.c',
)
