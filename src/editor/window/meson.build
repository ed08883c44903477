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
editor_features += 'window'
editor_resources += [
  'window/example-card.ui',
  'window/notice-bar.ui',
  'window/tabs.ui',
  'window/welcome.ui',
  'window/window.css',
  'window/window.ui',
  'window/workspace.ui',
]
