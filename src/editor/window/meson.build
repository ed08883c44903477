editor_sources += files(
  'feature-shortcuts.c',
  'manual.c',
  'notice-bar.c',
  'tabs.c',
  'welcome.c',
  'window-files.c',
  'window.c',
  'workspace.c',
)
