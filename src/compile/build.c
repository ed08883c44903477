#include "compile/build.h"

#include "compile/compiler.h"
#include "compile/mappings.h"
#include "compile/program-writer.h"
#include "model/document/built-in-moves.h"

struct RpBuild {
  RpNode *root;
  GBytes *bytes;
  RpProgram *program;
  GPtrArray *problems;
  GPtrArray *step_paths;
  GPtrArray *row_paths;
  GPtrArray *element_paths;
  GPtrArray *phrase_paths;
  GArray *showings;
  GHashTable *expressions;
};

static void
compile_section(RpCompiler *compiler, const RpSection *section, RpNode *things)
{
  for (guint i = 0; i < rp_node_get_length(things); i++)
    rp_compile_named(compiler, section, rp_node_get_key(things, i));
}

/* Enters the server's ids for a section's things, so that a game can use them. */
static void
compile_ids(RpCompiler *compiler, const RpSection *section)
{
  RpNode *things = rp_node_get(compiler->root, section->key);
  RpNode *reports = rp_node_get(compiler->root, "reports");

  for (guint i = 0; i < rp_node_get_length(things); i++)
    rp_compile_id(compiler, section, rp_node_get_text(rp_node_get_nth(things, i), "id"));
  for (guint i = 0; i < rp_node_get_length(reports); i++) {
    g_autofree char *path =
        rp_path_join("/reports", rp_node_get_key(reports, i), section->key, NULL);
    RpNode *ids = rp_node_get(rp_node_get_nth(reports, i), section->key);

    for (guint j = 0; j < rp_node_get_length(ids); j++) {
      rp_compile_reference(compiler, section, ids, path, rp_node_get_key(ids, j));
      rp_compile_id(compiler, section, rp_node_get_key(ids, j));
    }
  }
}

/* All moves come before the machines, so that the steps are in the order in which program.json has
 * them, and both forms of a program number them alike. */
static void
compile_everything(RpCompiler *compiler)
{
  static const RpSection *const sections[] = { &rp_sprites,  &rp_emitters,   &rp_moves,
                                               &rp_machines, &rp_characters, &rp_arenas,
                                               &rp_skins,    &rp_battles };

  for (guint i = 0; i < G_N_ELEMENTS(sections); i++) {
    compile_section(compiler, sections[i], rp_node_get(compiler->root, sections[i]->key));
    if (sections[i] == &rp_moves && !compiler->options.no_spare_moves)
      compile_section(compiler, &rp_moves, rp_built_in_moves_get());
  }
  compile_ids(compiler, &rp_moves);
  compile_ids(compiler, &rp_characters);
  rp_compile_mappings(compiler);
  rp_compiler_check_formulas(compiler);
}

static void
compile(RpCompiler *compiler)
{
  RpPoint stage = rp_project_get_stage_size(compiler->root);

  rp_compiler_add(compiler, RP_TABLE_STAGE, &(RpStageRecord){ stage.x, stage.y });
  compiler->critical_multiplier =
      rp_compile_expression(compiler, compiler->root, "", "critical_multiplier");
  rp_compile_languages(compiler);
  rp_compile_statuses(compiler);
  if (compiler->options.battle != NULL)
    rp_compile_named(compiler, &rp_battles, compiler->options.battle);
  else if (compiler->options.only_used)
    compile_section(compiler, &rp_battles, rp_node_get(compiler->root, "battles"));
  else
    compile_everything(compiler);
  RP_RECORD(compiler, RP_TABLE_STAGE, RpStageRecord, 0)->skin = rp_compile_usual_skin(compiler);
  rp_compile_shapes(compiler);
  rp_compile_fonts(compiler);
}

RpBuild *
rp_build_new(RpNode *root, const RpBuildOptions *options)
{
  RpBuild *build = g_new(RpBuild, 1);
  g_auto(RpCompiler) compiler;
  RpProgram tables;

  rp_compiler_init(&compiler, root, options);
  compile(&compiler);
  build->root = rp_node_ref(root);
  tables = rp_compiler_view(&compiler);
  build->bytes = rp_program_write_binary(&tables);
  build->problems = g_ptr_array_ref(compiler.problems);
  build->step_paths = g_ptr_array_ref(compiler.step_paths);
  g_ptr_array_extend_and_steal(compiler.row_paths, g_steal_pointer(&compiler.trigger_paths));
  build->element_paths = g_ptr_array_ref(compiler.element_paths);
  build->row_paths = g_ptr_array_ref(compiler.row_paths);
  build->phrase_paths = g_ptr_array_ref(compiler.phrase_paths);
  build->showings = g_array_ref(compiler.showings);
  build->expressions = g_hash_table_ref(compiler.expressions);
  build->program = rp_program_load_own(build->bytes);
  return build;
}

void
rp_build_free(RpBuild *build)
{
  rp_node_unref(build->root);
  g_bytes_unref(build->bytes);
  rp_program_free(build->program);
  g_ptr_array_unref(build->problems);
  g_ptr_array_unref(build->step_paths);
  g_ptr_array_unref(build->row_paths);
  g_ptr_array_unref(build->element_paths);
  g_ptr_array_unref(build->phrase_paths);
  g_array_unref(build->showings);
  g_hash_table_unref(build->expressions);
  g_free(build);
}

RpNode *
rp_build_get_root(const RpBuild *build)
{
  return build->root;
}

GBytes *
rp_build_get_bytes(const RpBuild *build)
{
  return build->bytes;
}

const RpProgram *
rp_build_get_program(const RpBuild *build)
{
  return build->program;
}

const GPtrArray *
rp_build_get_problems(const RpBuild *build)
{
  return build->problems;
}

static const char *
get_path(const GPtrArray *paths, int index)
{
  return (guint)index < paths->len ? paths->pdata[index] : NULL;
}

const char *
rp_build_get_step_path(const RpBuild *build, int step)
{
  return get_path(build->step_paths, step);
}

int
rp_build_find_step(const RpBuild *build, const char *path)
{
  for (guint i = 0; i < build->step_paths->len; i++) {
    if (g_strcmp0(build->step_paths->pdata[i], path) == 0)
      return (int)i;
  }
  return RP_NONE;
}

const char *
rp_build_get_element_path(const RpBuild *build, int element)
{
  return get_path(build->element_paths, element);
}

const char *
rp_build_get_row_path(const RpBuild *build, int row)
{
  return get_path(build->row_paths, row);
}

const char *
rp_build_get_phrase_path(const RpBuild *build, int phrase)
{
  return get_path(build->phrase_paths, phrase);
}

const GArray *
rp_build_get_showings(const RpBuild *build)
{
  return build->showings;
}

int
rp_build_find_expression(const RpBuild *build, const char *source)
{
  return rp_index_find(build->expressions, source);
}

void
rp_run_play_stored(RpRun *run)
{
  rp_run_push_stored(run);
  rp_run_close(run);
  rp_run_advance(run, RP_FOREVER);
}
