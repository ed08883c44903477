editor_sources += files(
  'outline.c',
  'sidebar-row.c',
  'sidebar.c',
)
editor_features += 'sidebar'
editor_resources += ['sidebar/sidebar.css', 'sidebar/sidebar.ui']
