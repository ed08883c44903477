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

# These touch every pixel, so they are optimised in any build. Fused operations would round
# differently from one processor to the next, and no vector is passed to another file.
pixel_lib = static_library(
  'pixels',
  ['bands.c', 'rasterizer.c', 'texture.c', 'triangle-fill.c', 'triangle.c'],
  c_args: cc.get_supported_arguments('-ffp-contract=off', '-Wno-psabi'),
  override_options: ['optimization=3'],
  include_directories: src_includes,
  dependencies: draw_deps,
)
draw_lib = static_library('draw', draw_sources, include_directories: src_includes, dependencies: draw_deps, link_with: pixel_lib)
draw_dep = declare_dependency(link_with: draw_lib, include_directories: src_includes, dependencies: draw_deps)
