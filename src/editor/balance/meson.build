editor_sources += files(
  'balance-pane.c',
  'balancer.c',
  'entrant-picker.c',
  'grids.c',
  'knob-bar.c',
  'plot-painter.c',
  'plot-view.c',
  'plots.c',
)
