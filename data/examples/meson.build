foreach example : ['duel', 'cards', 'raid', 'boss', 'walk', 'siege']
  install_subdir(example, install_dir: get_option('datadir') / meson.project_name() / 'examples')
endforeach
