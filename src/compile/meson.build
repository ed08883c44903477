compile_sources = files(
  'arenas.c',
  'battles.c',
  'build.c',
  'built-in-skin.c',
  'characters.c',
  'commands.c',
  'compiler.c',
  'dismissals.c',
  'emitters.c',
  'expressions.c',
  'generated-command.c',
  'ids.c',
  'initials.c',
  'machines.c',
  'moves.c',
  'node-json.c',
  'problem.c',
  'program-reference.c',
  'program-schema.c',
  'program-shapes.c',
  'program-writer.c',
  'skin.c',
  'sprites.c',
  'statuses.c',
  'steps.c',
  'triggers.c',
  'wording.c',
)

compile_deps = [model_dep, runtime_dep]
compile_lib = static_library('compile', compile_sources, include_directories: src_includes, dependencies: compile_deps)
compile_dep = declare_dependency(link_with: compile_lib, include_directories: src_includes, dependencies: compile_deps)
