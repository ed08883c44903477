project(
  'riposte',
  'c',
  version: '0.2.0',
  license: 'MIT',
  meson_version: '>= 1.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

app_id = 'app.riposte.Riposte'
cc = meson.get_compiler('c')

add_project_arguments(
  cc.get_supported_arguments(
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wold-style-definition',
    '-Wpointer-arith',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    # Tables leave their trailing defaults out, and callbacks have fixed signatures.
    '-Wno-missing-field-initializers',
    '-Wno-unused-parameter',
  ),
  language: 'c',
)

if get_option('runtime_only')
  src_includes = include_directories('src')
  subdir('src/runtime')
  subdir_done()
endif

gnome = import('gnome')
i18n = import('i18n')

gio_dep = dependency('gio-2.0', version: '>= 2.74')
gmodule_dep = dependency('gmodule-no-export-2.0')
json_dep = dependency('json-glib-1.0', version: '>= 1.6')
pixbuf_dep = dependency('gdk-pixbuf-2.0')
png_dep = dependency('libpng')
webp_dep = dependency('libwebpdemux')
zlib_dep = dependency('zlib')
jpeg_dep = dependency('libjpeg')
sound_deps = [dependency('sndfile', version: '>= 1.0.29'), dependency('ogg'), dependency('samplerate')]
xml_dep = dependency('libxml-2.0')
archive_dep = dependency('libarchive')
zstd_dep = dependency('libzstd')
xxhash_dep = dependency('libxxhash', version: '>= 0.8')
harfbuzz_dep = dependency('harfbuzz', version: '>= 4.0')
fontconfig_dep = dependency('fontconfig')
pango_dep = dependency('pangocairo')
gtk_dep = dependency('gtk4', version: '>= 4.8')
adwaita_dep = dependency('libadwaita-1', version: '>= 1.2')
math_dep = cc.find_library('m', required: false)

leak_options = 'print_suppressions=0:suppressions=' + (meson.project_source_root() / 'tests/support/leaks.supp')

# Newer libraries then neither offer what the oldest supported ones lack, nor deprecate what they have.
foreach library, version : {'GLIB': '2_74', 'GDK': '4_8', 'ADW': '1_2'}
  add_project_arguments(
    f'-D@library@_VERSION_MIN_REQUIRED=@library@_VERSION_@version@',
    f'-D@library@_VERSION_MAX_ALLOWED=@library@_VERSION_@version@',
    language: 'c',
  )
endforeach

subdir('ui')
subdir('src')
subdir('data')
subdir('po')

xtst_dep = dependency('xtst', required: get_option('tests'))
if xtst_dep.found()
  subdir('tests')
endif

# Lets the programs in the build folder find their examples, translations and manual.
meson.add_devenv({
  'RIPOSTE_DATA_DIR': meson.project_source_root() / 'data',
  'RIPOSTE_LOCALE_DIR': meson.project_build_root() / 'po',
  'RIPOSTE_MANUAL_DIR': meson.project_build_root() / 'data/manual',
  'LSAN_OPTIONS': leak_options,
})
