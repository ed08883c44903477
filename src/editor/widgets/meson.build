editor_sources += files(
  'dialogs.c',
  'dragged-things.c',
  'list-view.c',
  'menus.c',
  'paced-list.c',
  'popovers.c',
  'row-model.c',
  'shortcuts.c',
  'string-list.c',
  'typing.c',
  'viewport.c',
  'widget.c',
)
