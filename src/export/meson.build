export_sources = files(
  'atlas-descriptions.c',
  'atlas-packing.c',
  'atlas-pages.c',
  'atlas-sprite.c',
  'atlas.c',
  'bmfont.c',
  'bundle-files.c',
  'bundle.c',
  'bundler.c',
  'cache.c',
  'export.c',
  'file-survey.c',
  'film.c',
  'folder-writer.c',
  'game.c',
  'jpeg.c',
  'manifest.c',
  'packer.c',
  'page.c',
  'png-queue.c',
  'preflight.c',
  'proofs.c',
  'raster.c',
  'rig-store.c',
  'run-json.c',
  'soundtrack.c',
  'spreadsheet.c',
  'texts.c',
  'timeline.c',
  'video.c',
  'xlsx.c',
)

export_deps = [analysis_dep, draw_dep, fontconfig_dep, import_dep, jpeg_dep, png_dep]
export_lib = static_library(
  'export',
  export_sources + web_sources,
  c_args: have_web_player ? ['-DRP_HAVE_WEB_PLAYER'] : [],
  include_directories: src_includes,
  dependencies: export_deps,
)
export_dep = declare_dependency(link_with: export_lib, include_directories: src_includes, dependencies: export_deps)

install_data(
  '../../data/schemas/atlas.schema.json',
  '../../data/schemas/timeline.schema.json',
  install_dir: get_option('datadir') / meson.project_name() / 'schemas',
)
