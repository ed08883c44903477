editor_sources += files('balance-pane.c', 'balancer.c', 'chart.c', 'plot-painter.c', 'plots.c', 'sweep-bar.c')
editor_features += 'balance'
editor_resources += ['balance/balance-pane.ui', 'balance/balance.css', 'balance/sweep-bar.ui']
