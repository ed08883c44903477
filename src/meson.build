# Each folder is one target, which depends only on the layers that it may use.
config = configuration_data()
config.set_quoted('RP_APP_ID', app_id)
config.set_quoted('RP_VERSION', meson.project_version())
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
# These two are from the programs' folder, so that an installation can be moved.
to_prefix = '.'
foreach part : get_option('bindir').split('/')
  to_prefix = to_prefix / '..'
endforeach
config.set_quoted('RP_LOCALE_DIR', to_prefix / get_option('localedir'))
config.set_quoted('RP_DATA_DIR', to_prefix / get_option('datadir') / meson.project_name())
configure_file(output: 'config.h', configuration: config)

src_includes = include_directories('.')

subdir('runtime')
subdir('model')
subdir('compile')
subdir('art')
subdir('draw')
subdir('analysis')
subdir('import')
subdir('web')
subdir('packages')
subdir('export')
subdir('cli')
subdir('editor')
