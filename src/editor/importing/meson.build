editor_sources += files(
  'import-dialog.c',
  'import-draft.c',
  'import-fields.c',
  'import-page.c',
  'import-preview.c',
  'importing-feature.c',
  'sheet-view.c',
)
