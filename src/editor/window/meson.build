editor_sources += files(
  'dialogs.c',
  'focus.c',
  'notice-bar.c',
  'shortcuts.c',
  'string-list.c',
  'tabs.c',
  'tooltip.c',
  'welcome.c',
  'window-files.c',
  'window.c',
  'workspace.c',
)
