# What games in other engines take. It is all source, so none of those engines is needed to build it.
# The npm package is src/web.
packages_dir = get_option('datadir') / meson.project_name() / 'packages'
foreach package : ['csharp', 'love', 'sdl']
  install_subdir(package, exclude_files: '.luacheckrc', install_dir: packages_dir, install_tag: 'devel')
endforeach

bindings = []
foreach language, place : {'csharp': ['Native.g.cs', 'csharp/Runtime'], 'lua': ['declarations.lua', 'love/riposte']}
  bindings += custom_target(
    input: '../runtime/riposte.h',
    output: place[0],
    command: [describe_header, '@INPUT@', language],
    capture: true,
    install: true,
    install_dir: packages_dir / place[1],
    install_tag: 'devel',
  )
endforeach

sdl_dir = '${prefix}' / packages_dir / 'sdl'
import('pkgconfig').generate(
  name: 'riposte-sdl',
  description: 'Paints Riposte\'s battles with SDL2. Compile the file that "source" names.',
  requires: ['riposte', 'sdl2 >= 2.0.18', 'SDL2_image', 'SDL2_ttf >= 2.0.18'],
  extra_cflags: '-I' + sdl_dir,
  variables: {'source': sdl_dir / 'riposte-sdl.c'},
)
