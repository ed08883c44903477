editor_sources += files(
  'dialogs.c',
  'menus.c',
  'paced-list.c',
  'row-model.c',
  'shortcuts.c',
  'string-list.c',
  'viewport.c',
  'widget.c',
)
