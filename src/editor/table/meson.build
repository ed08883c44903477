editor_sources += files(
  'cell.c',
  'line.c',
  'problem-marks.c',
  'row-view-cells.c',
  'row-view.c',
  'table-actions.c',
  'table-cells.c',
  'table-drag.c',
  'table-editing.c',
  'table-paste.c',
  'table.c',
)
