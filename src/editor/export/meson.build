editor_sources += files('export-actions.c', 'export-task.c', 'film-dialog.c')
editor_features += 'export'
editor_resources += ['export/film-dialog.ui', 'export/progress-dialog.ui']
