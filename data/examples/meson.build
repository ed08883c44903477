foreach example : ['duel', 'cards', 'raid', 'boss', 'walk']
  install_subdir(example, install_dir: get_option('datadir') / 'riposte' / 'examples')
endforeach
