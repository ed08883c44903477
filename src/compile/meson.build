compile_sources = files(
  'problem.c',
)

compile_deps = [model_dep, runtime_dep]
compile_lib = static_library('compile', compile_sources, include_directories: src_includes, dependencies: compile_deps)
compile_dep = declare_dependency(link_with: compile_lib, include_directories: src_includes, dependencies: compile_deps)
