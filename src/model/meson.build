model_sources = files(
  'arena-fields.c',
  'battle-fields.c',
  'character-fields.c',
  'command-fields.c',
  'expression.c',
  'field.c',
  'machine-fields.c',
  'node-values.c',
  'node.c',
  'path.c',
  'project-fields.c',
  'report-fields.c',
  'sprite-fields.c',
  'step-fields.c',
)

model_deps = [gio_dep, json_dep, math_dep]
model_lib = static_library('model', model_sources, include_directories: src_includes, dependencies: model_deps)
model_dep = declare_dependency(link_with: model_lib, include_directories: src_includes, dependencies: model_deps)
