art_sources = files(
  'asset.c',
  'atlas-json.c',
  'atlas-xml.c',
  'casting.c',
  'cells.c',
  'clip-edits.c',
  'clip.c',
  'cutting.c',
  'figure.c',
  'image.c',
  'layout-guess.c',
  'layouts.c',
  'library-check.c',
  'library.c',
  'names.c',
  'page.c',
  'read-aseprite.c',
  'read-gif.c',
  'read-json.c',
  'read-plist.c',
  'read-starling.c',
  'reimport.c',
  'relink.c',
  'runs.c',
  'sheet-formats.c',
  'sheet.c',
  'source.c',
  'still.c',
)

art_deps = [model_dep, pixbuf_dep, xml_dep, zstd_dep, math_dep]
art_lib = static_library('art', art_sources, include_directories: src_includes, dependencies: art_deps)
art_dep = declare_dependency(link_with: art_lib, include_directories: src_includes, dependencies: art_deps)
