subdir('examples')
subdir('icons')
subdir('schemas')

data_dir = get_option('datadir')

i18n.merge_file(
  input: app_id + '.desktop.in',
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: '../po',
  install: true,
  install_dir: data_dir / 'applications',
)
i18n.merge_file(
  input: app_id + '.metainfo.xml.in',
  output: app_id + '.metainfo.xml',
  po_dir: '../po',
  install: true,
  install_dir: data_dir / 'metainfo',
)
install_data(app_id + '.mime.xml', rename: app_id + '.xml', install_dir: data_dir / 'mime/packages')
install_data('riposte-cli.bash', rename: 'riposte-cli', install_dir: data_dir / 'bash-completion/completions')

install_man('riposte.1')
if meson.can_run_host_binaries()
  custom_target(
    output: 'riposte-cli.1',
    command: [find_program('../build-aux/make-man-page.py'), riposte_cli],
    capture: true,
    env: {'ASAN_OPTIONS': 'detect_leaks=0'},
    install: true,
    install_dir: get_option('mandir') / 'man1',
  )
endif

gnome.post_install(
  gtk_update_icon_cache: find_program('gtk4-update-icon-cache', 'gtk-update-icon-cache', required: false).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)
