# This is a project of its own, which finds an installed Riposte as any game would.
project('riposte-sdl-game', 'c', license: 'MIT', default_options: ['c_std=c11', 'warning_level=1'])

riposte = dependency('riposte-sdl')
executable('sdl-game', ['game.c', 'menu.c', riposte.get_variable('source')], dependencies: riposte)
