editor_features += 'timeline'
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
editor_resources += [
  'timeline/timeline-pane.ui',
  'timeline/timeline.css',
]
