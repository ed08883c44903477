model_sources = files(
  'arena-fields.c',
  'battle-fields.c',
  'built-in-moves.c',
  'character-fields.c',
  'children.c',
  'clip-timing.c',
  'command-fields.c',
  'dictionary.c',
  'document.c',
  'edits.c',
  'expression.c',
  'field.c',
  'files.c',
  'history.c',
  'input-set.c',
  'input.c',
  'installation.c',
  'json-scan.c',
  'json-writer.c',
  'json.c',
  'links.c',
  'machine-defaults.c',
  'machine-fields.c',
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
  'migration.c',
  'node-values.c',
  'name.c',
  'node.c',
  'offers.c',
  'output.c',
  'path.c',
  'project-fields.c',
  'reader.c',
  'references.c',
  'report-fields.c',
  'row-edits.c',
  'schema-reference.c',
  'schema.c',
  'sprite-fields.c',
  'step-fields.c',
  'titles.c',
  'value.c',
  'walk.c',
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
