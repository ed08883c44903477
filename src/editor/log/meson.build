editor_sources += files('log-filter.c', 'log-pane.c', 'log-reasons.c', 'log-tools.c', 'reasons.c')
editor_features += 'log'
editor_resources += ['log/log-pane.css', 'log/log-pane.ui']
