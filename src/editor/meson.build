# Each folder appends its files.
editor_sources = files('editor.c', 'pane.c')

subdir('widgets')
subdir('session')
subdir('previews')
subdir('window')
subdir('sidebar')
subdir('forms')
subdir('problems')
subdir('table')
subdir('commands')
subdir('things')
subdir('steps')
subdir('machines')
subdir('log')
subdir('stage')
subdir('play')
subdir('transport')
subdir('timeline')
subdir('arena')
subdir('sprites')
subdir('importing')
subdir('skins')
subdir('reports')
subdir('sheets')
subdir('texts')
subdir('export')
subdir('balance')
subdir('app')

editor_sources += gnome.compile_resources(
  'resources',
  ui_manifest,
  source_dir: ui_dir,
  c_name: 'rp_editor',
  extra_args: '--manual-register',
)

editor_deps = [adwaita_dep, gtk_dep, gmodule_dep, export_dep, import_dep]
editor_lib = static_library(
  'editor',
  editor_sources,
  c_pch: 'pch/toolkit.h',
  include_directories: src_includes,
  dependencies: editor_deps,
)
editor_dep = declare_dependency(link_with: editor_lib, include_directories: src_includes, dependencies: editor_deps)

riposte_editor = executable('riposte', 'app/main.c', dependencies: editor_dep, install: true)
