analysis_sources = files(
  'narration.c',
)

analysis_deps = [compile_dep]
analysis_lib = static_library('analysis', analysis_sources, include_directories: src_includes, dependencies: analysis_deps)
analysis_dep = declare_dependency(link_with: analysis_lib, include_directories: src_includes, dependencies: analysis_deps)
