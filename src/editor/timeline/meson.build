editor_sources += files(
  'chart-actions.c',
  'chart-drawing.c',
  'chart-pointer.c',
  'chart.c',
  'lines.c',
  'step-time.c',
  'timeline-feature.c',
  'timeline.c',
)
