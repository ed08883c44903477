export_sources = files(
  'atlas/atlas.c',
  'atlas/descriptions.c',
  'atlas/packer.c',
  'atlas/packing.c',
  'atlas/pages.c',
  'atlas/sprite.c',
  'export.c',
  'film/film.c',
  'film/soundtrack.c',
  'film/video.c',
  'folder-writer.c',
  'game/bmfont.c',
  'game/bundle-files.c',
  'game/bundle.c',
  'game/bundler.c',
  'game/cache.c',
  'game/game.c',
  'game/jpeg.c',
  'game/manifest.c',
  'game/rig-store.c',
  'page.c',
  'png-queue.c',
  'preflight/file-survey.c',
  'preflight/preflight.c',
  'preflight/proofs.c',
  'raster.c',
  'run-json.c',
  'sheets/spreadsheet.c',
  'sheets/xlsx.c',
  'texts.c',
  'timeline.c',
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
