editor_sources += files(
  'outline.c',
  'sidebar-row.c',
  'sidebar.c',
)
