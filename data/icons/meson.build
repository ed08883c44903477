install_subdir('hicolor', install_dir: get_option('datadir') / 'icons')
