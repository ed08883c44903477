draw_sources = files(
  'brush-art.c',
  'brush-props.c',
  'caption.c',
  'cutout-cache.c',
  'cutout.c',
  'lettering.c',
  'painter.c',
  'pictures/figure-shapes.c',
  'pictures/pages.c',
  'pictures/print.c',
  'pictures/skin-shapes.c',
  'pictures/text-shape.c',
  'props.c',
  'resampling.c',
  'shapes.c',
  'stamp-cache.c',
  'stamp.c',
  'stand-in-pose.c',
  'stand-in.c',
)

draw_deps = [runtime_dep, art_dep, pango_dep]
draw_lib = static_library('draw', draw_sources, include_directories: src_includes, dependencies: draw_deps)
draw_dep = declare_dependency(link_with: draw_lib, include_directories: src_includes, dependencies: draw_deps)
