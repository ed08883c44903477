foreach example : ['duel', 'cards', 'raid', 'boss', 'walk', 'siege']
  install_subdir(example, install_dir: get_option('datadir') / meson.project_name() / 'examples')
endforeach
install_subdir('sdl-game', install_dir: get_option('datadir') / meson.project_name() / 'examples', install_tag: 'devel')
