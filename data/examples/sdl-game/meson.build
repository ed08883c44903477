# This is a project of its own, which finds libriposte as any game would.
project('riposte-sdl-game', 'c', license: 'MIT', default_options: ['c_std=c11', 'warning_level=1'])

executable(
  'sdl-game',
  ['game.c', 'painter.c'],
  dependencies: [dependency('riposte'), dependency('sdl2'), dependency('SDL2_image')],
)
