editor_sources += files('command-edits.c', 'command-pane.c', 'command-table.c')
editor_features += 'commands'
editor_resources += ['commands/command-pane.ui']
