editor_sources += files('problems-pane.c')
editor_features += 'problems'
editor_resources += ['problems/problem-row.ui', 'problems/problems.css', 'problems/problems.ui']
