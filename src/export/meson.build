export_sources = files(
  'preflight.c',
  'run-json.c',
)

export_deps = [analysis_dep, draw_dep]
export_lib = static_library('export', export_sources, include_directories: src_includes, dependencies: export_deps)
export_dep = declare_dependency(link_with: export_lib, include_directories: src_includes, dependencies: export_deps)
