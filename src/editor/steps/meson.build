editor_sources += files('step-menu.c', 'step-summary.c', 'step-table.c')
editor_features += 'steps'
editor_resources += ['steps/step-menu.css', 'steps/step-menu.ui']
