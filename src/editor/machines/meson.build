editor_sources += files(
  'diagram-routes.c',
  'diagram.c',
  'event-grid.c',
  'graph-input.c',
  'graph-painter.c',
  'graph.c',
  'layout.c',
  'machine.c',
  'machines-feature.c',
  'state-actions.c',
  'state-pane.c',
  'transition-pane.c',
)
