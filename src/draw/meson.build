draw_sources = files(
  'painter.c',
  'pictures/element-shapes.c',
  'pictures/figure-shapes.c',
  'pictures/ink.c',
  'pictures/lettering.c',
  'pictures/light-shapes.c',
  'pictures/pages.c',
  'pictures/particle-shapes.c',
  'pictures/print.c',
  'pictures/skin-shapes.c',
  'pictures/text-shape.c',
  'shapes.c',
  'texture-cache.c',
)

draw_deps = [runtime_dep, art_dep, pango_dep]
draw_lib = static_library('draw', draw_sources, include_directories: src_includes, dependencies: draw_deps)
draw_dep = declare_dependency(link_with: draw_lib, include_directories: src_includes, dependencies: draw_deps)
