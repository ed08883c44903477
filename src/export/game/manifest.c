#include "export/game/manifest.h"

#include "compile/build.h"
#include "model/tree/children.h"
#include "runtime/program/needs.h"

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RpNeeds, rp_needs_clear)

/* A set of files is a flag for each page, and then one for each sound. */

static int
count_files(const RpProgram *program)
{
  return rp_program_count_pages(program) + rp_program_count_sounds(program);
}

static const char *
get_file(const RpProgram *program, int index)
{
  int n_pages = rp_program_count_pages(program);

  return index < n_pages ? rp_program_get_page(program, index)
                         : rp_program_get_sound(program, index - n_pages);
}

static bool *
find_for_run(const RpRun *run)
{
  const RpProgram *program = rp_run_get_program(run);
  bool *files = g_new(bool, count_files(program) + 1);

  if (rp_run_find_needs(run, files, files + rp_program_count_pages(program)) != RP_OK)
    g_error("Out of memory");
  return files;
}

/* With its own cast and commands. RP_NONE is a bare stage. */
static bool *
find_for_battle(const RpProgram *program, int battle)
{
  g_autoptr(RpRun) run =
      rp_run_new(program, &(RpRunOptions){ battle, .detail = RP_DETAIL_OUTCOME });

  if (run == NULL)
    g_error("Out of memory");
  return find_for_run(run);
}

static bool *
find_for_thing(const RpProgram *program, RpThing thing, int index)
{
  g_auto(RpNeeds) needs;
  bool *files = g_new(bool, count_files(program) + 1);

  rp_needs_init(&needs, program);
  rp_needs_add(&needs, rp_thing_get_table(thing), index);
  if (!rp_needs_flag_files(&needs, files, files + rp_program_count_pages(program)))
    g_error("Out of memory");
  return files;
}

/* Leaves out those of @common, unless that is NULL. */
static RpNode *
list_files(const RpProgram *program, const bool *files, const bool *common)
{
  g_autoptr(GArray) paths = rp_children_new(0);

  for (int i = 0, count = count_files(program); i < count; i++) {
    if (files[i] && (common == NULL || !common[i]))
      rp_children_add(paths, NULL, rp_node_new_text(get_file(program, i)));
  }
  return rp_children_to_list(paths);
}

static RpNode *
group_by(const RpProgram *program, RpThing thing, const bool *common)
{
  g_autoptr(GArray) groups = rp_children_new(0);

  for (int i = 0; i < rp_program_count(program, thing); i++) {
    g_autofree bool *files =
        thing == RP_THING_BATTLE ? find_for_battle(program, i) : find_for_thing(program, thing, i);

    rp_children_add(groups, g_intern_string(rp_program_get_name(program, thing, i)),
                    list_files(program, files, common));
  }
  return rp_children_to_map(groups, TRUE);
}

RpNode *
rp_manifest_group_files(const RpProgram *program)
{
  g_autofree bool *common = find_for_battle(program, RP_NONE);
  const RpEntry groups[] = {
    { "common", list_files(program, common, NULL) },
    { "characters", group_by(program, RP_THING_CHARACTER, common) },
    { "arenas", group_by(program, RP_THING_ARENA, common) },
    { "battles", group_by(program, RP_THING_BATTLE, common) },
  };

  return rp_node_new_map(groups, G_N_ELEMENTS(groups), FALSE);
}

GHashTable *
rp_manifest_list_needs(const RpRun *run)
{
  const RpProgram *program = rp_run_get_program(run);
  g_autofree bool *files = find_for_run(run);
  GHashTable *paths = g_hash_table_new(g_str_hash, g_str_equal);

  for (int i = 0; i < count_files(program); i++) {
    if (files[i])
      g_hash_table_add(paths, (gpointer)get_file(program, i));
  }
  return paths;
}
