subdir('conformance')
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

install_man('riposte.1')

# These are made from the --help of the program that has just been built.
cli_descriptions = {
  'man': ['riposte-cli.1', get_option('mandir') / 'man1'],
  'bash': ['riposte-cli', data_dir / 'bash-completion/completions'],
  'zsh': ['_riposte-cli', data_dir / 'zsh/site-functions'],
  'fish': ['riposte-cli.fish', data_dir / 'fish/vendor_completions.d'],
}
foreach format, place : meson.can_run_host_binaries() ? cli_descriptions : {}
  custom_target(
    f'cli-@format@',
    output: place[0],
    command: [find_program('../build-aux/describe-cli.py'), riposte_cli, format],
    capture: true,
    env: {'ASAN_OPTIONS': 'detect_leaks=0'},
    install: true,
    install_dir: place[1],
  )
endforeach

cmark = find_program('cmark-gfm', required: false)
summary('Manual', cmark.found(), bool_yn: true)
if cmark.found()
  custom_target(
    output: 'manual',
    command: [find_program('../build-aux/make-manual.py'), cmark.full_path(), '@OUTPUT@', '@DEPFILE@'],
    depfile: 'manual.d',
    install: true,
    install_dir: data_dir / meson.project_name(),
  )
endif

gnome.post_install(
  gtk_update_icon_cache: find_program('gtk4-update-icon-cache', 'gtk-update-icon-cache', required: false).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)
