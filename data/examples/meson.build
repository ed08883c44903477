foreach example : ['duel', 'cards']
  install_subdir(example, install_dir: get_option('datadir') / 'riposte' / 'examples')
endforeach
