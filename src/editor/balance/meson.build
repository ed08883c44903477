editor_sources += files(
  'balance-pane.c',
  'balancer.c',
  'plot-painter.c',
  'plot-view.c',
  'plots.c',
  'sweep-bar.c',
)
