model_sources = files(
  'arena-fields.c',
  'battle-fields.c',
  'built-in-moves.c',
  'character-fields.c',
  'children.c',
  'command-fields.c',
  'document.c',
  'expression.c',
  'field.c',
  'history.c',
  'input.c',
  'installation.c',
  'json-scan.c',
  'json-writer.c',
  'json.c',
  'machine-fields.c',
  'node-values.c',
  'node.c',
  'output.c',
  'path.c',
  'project-fields.c',
  'reader.c',
  'report-fields.c',
  'sprite-fields.c',
  'step-fields.c',
  'value.c',
)

model_deps = [gio_dep, json_dep, math_dep]
model_lib = static_library('model', model_sources, include_directories: src_includes, dependencies: model_deps)
model_dep = declare_dependency(link_with: model_lib, include_directories: src_includes, dependencies: model_deps)
