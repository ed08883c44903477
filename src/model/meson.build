model_sources = files(
  'document/built-in-moves.c',
  'document/built-ins.c',
  'document/document.c',
  'document/files.c',
  'document/migration.c',
  'document/name.c',
  'document/reader.c',
  'document/value.c',
  'document/walk.c',
  'editing/casting.c',
  'editing/edits.c',
  'editing/formations.c',
  'editing/history.c',
  'editing/offers.c',
  'editing/references.c',
  'fields/arena-fields.c',
  'fields/battle-fields.c',
  'fields/character-fields.c',
  'fields/clip-timing.c',
  'fields/command-fields.c',
  'fields/curve.c',
  'fields/decor-fields.c',
  'fields/dictionary.c',
  'fields/emitter-fields.c',
  'fields/expression.c',
  'fields/machine-defaults.c',
  'fields/machine-fields.c',
  'fields/project-fields.c',
  'fields/report-fields.c',
  'fields/sprite-fields.c',
  'fields/status-fields.c',
  'fields/step-fields.c',
  'fields/titles.c',
  'io/input-set.c',
  'io/input.c',
  'io/installation.c',
  'io/links.c',
  'io/output.c',
  'json/json.c',
  'json/scan.c',
  'json/writer.c',
  'merging/alignment.c',
  'merging/comment-scan.c',
  'merging/comments.c',
  'merging/diff.c',
  'merging/hash.c',
  'merging/marks.c',
  'merging/names.c',
  'merging/rows.c',
  'merging/trace.c',
  'merging/trees.c',
  'merging/versions.c',
  'schema/schema.c',
  'tree/children.c',
  'tree/field.c',
  'tree/node.c',
  'tree/path.c',
)

fs = import('fs')
catalogs = []
foreach language : fs.read('../../po/LINGUAS').split()
  catalogs += files(f'../../po/@language@.po')
endforeach
model_sources += custom_target(
  output: 'translated-titles.h',
  input: catalogs,
  command: [find_program('../../build-aux/list-titles'), '@INPUT@'],
  capture: true,
)

model_deps = [gio_dep, math_dep, runtime_dep]
model_lib = static_library(
  'model',
  model_sources,
  include_directories: src_includes,
  dependencies: [model_deps, json_dep],
  # Nothing can stand in for a hidden function, so the compiler may inline the getters of nodes.
  gnu_symbol_visibility: 'hidden',
)
model_dep = declare_dependency(link_with: model_lib, include_directories: src_includes, dependencies: model_deps)
