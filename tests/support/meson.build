in_own_display = find_program('in-own-display')
support_includes = include_directories('..')

support_deps = [export_dep, import_dep, json_dep]
support_dep = declare_dependency(
  compile_args: '-DRP_TEST_CLI="@0@"'.format(meson.project_build_root() / 'src/cli/riposte-cli'),
  include_directories: support_includes,
  link_with: static_library('fixtures', 'fixtures.c', 'leaks.c', 'workbook.c', include_directories: support_includes, dependencies: support_deps),
  dependencies: support_deps,
)

driver_deps = [support_dep, editor_dep, dependency('gtk4-x11'), dependency('x11'), xtst_dep]
driver_dep = declare_dependency(
  link_with: static_library('driver', 'driver.c', 'driver-chooser.c', 'driver-input.c', 'driver-pinyin.c', 'driver-screen.c', 'driver-search.c', 'script.c', 'stalls.c', dependencies: driver_deps),
  link_args: '-Wl,--wrap=rp_dialog_choose_file',
  dependencies: driver_deps,
)

window_tests += ['support/test-driver', 'support/test-gtk-chooser']
