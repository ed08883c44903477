editor_sources += files(
  'axis.c',
  'chart-actions.c',
  'chart-drawing.c',
  'chart-drop.c',
  'chart-pointer.c',
  'chart.c',
  'lines.c',
  'sketch.c',
  'timeline-feature.c',
  'timeline.c',
)
