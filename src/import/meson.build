import_sources = files(
  'cells.c',
  'clipping.c',
  'codebook.c',
  'commands.c',
  'data-file.c',
  'emitters/conversion.c',
  'emitters/description.c',
  'emitters/emitters.c',
  'emitters/texture.c',
  'report-actions.c',
  'report-guess.c',
  'report-roster.c',
  'report-survey.c',
  'report.c',
  'rows.c',
  'selector.c',
  'spreadsheet.c',
  'translations/entries.c',
  'translations/po.c',
  'translations/translations.c',
)

import_deps = [analysis_dep, art_dep]
import_lib = static_library('import', import_sources, include_directories: src_includes, dependencies: import_deps)
import_dep = declare_dependency(link_with: import_lib, include_directories: src_includes, dependencies: import_deps)
