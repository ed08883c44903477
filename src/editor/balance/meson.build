editor_sources += files(
  'balance-pane.c',
  'balancer.c',
  'chart.c',
  'plot-painter.c',
  'plots.c',
  'sweep-bar.c',
)
