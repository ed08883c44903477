editor_sources += files(
  'bar-actions.c',
  'bar-drag.c',
  'bar-drawing.c',
  'bar-drop.c',
  'bar-pointer.c',
  'called-steps.c',
  'recipes.c',
  'step-bars.c',
  'step-menu.c',
  'step-summary.c',
  'step-table.c',
)
