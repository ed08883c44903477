draw_sources = files(
  'caption.c',
  'cutout.c',
  'figure.c',
  'lettering.c',
  'painter.c',
  'pose.c',
  'props.c',
  'resampling.c',
  'shapes.c',
  'stamp.c',
)

draw_deps = [runtime_dep, art_dep, pango_dep]
draw_lib = static_library('draw', draw_sources, include_directories: src_includes, dependencies: draw_deps)
draw_dep = declare_dependency(link_with: draw_lib, include_directories: src_includes, dependencies: draw_deps)
