editor_sources += files(
  'dialogs.c',
  'menus.c',
  'row-model.c',
  'shortcuts.c',
  'string-list.c',
  'viewport.c',
  'widget.c',
)
