art_sources = files(
)

art_deps = [model_dep, pixbuf_dep, xml_dep]
art_lib = static_library('art', art_sources, include_directories: src_includes, dependencies: art_deps)
art_dep = declare_dependency(link_with: art_lib, include_directories: src_includes, dependencies: art_deps)
