sdl_deps = []
foreach name : ['sdl2', 'SDL2_image', 'SDL2_ttf']
  sdl_deps += dependency(name, required: false, disabler: true)
endforeach
sdl_includes = include_directories('../../src/runtime', '../../src/packages/sdl')
sdl_painter_dep = declare_dependency(
  link_with: static_library('riposte-sdl', '../../src/packages/sdl/riposte-sdl.c', include_directories: sdl_includes, dependencies: sdl_deps),
  include_directories: sdl_includes,
  dependencies: [runtime_dep, sdl_deps],
)

# The test builds these two as their users do. The targets give editors and linters their flags.
executable('sdl-example', '../../src/packages/sdl/example.c', dependencies: sdl_painter_dep, build_by_default: false)
executable(
  'sdl-game',
  ['../../data/examples/sdl-game/game.c', '../../data/examples/sdl-game/menu.c'],
  dependencies: sdl_painter_dep,
  build_by_default: false,
)

if have_web_player
  test(
    'packages',
    in_own_display,
    args: [system_python.full_path(), files('test_packages.py')],
    depends: [
      bindings,
      executable('layout', 'layout.c', declarations, include_directories: src_includes),
      riposte_cli,
      riposte_wasm,
      runtime_libs.get_shared_lib(),
      shared_module('sdl-director', 'sdl-director.c', dependencies: sdl_deps),
      web_types,
    ],
    env: test_env,
    priority: 1,
    suite: 'packaging',
    timeout: 600,
  )
endif
