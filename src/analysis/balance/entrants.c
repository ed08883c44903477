#include "analysis/balance/entrants.h"

#include <glib/gi18n.h>

#include "model/editing/folders.h"
#include "model/fields/types.h"
#include "model/json/writer.h"
#include "model/tree/children.h"
#include "model/tree/path.h"

/* For a battle that sets no limit, since it has no automatic turns of its own. */
#define ROUND_LIMIT 200

static void
set(RpNode **node, const char *key, RpNode *value)
{
  g_autoptr(RpNode) before = *node;

  *node = rp_node_with(before, key, value);
}

/* ---- Listing ---- */

RpNode *
rp_entrants_list_characters(RpNode *root, const char *folder)
{
  g_autoptr(GArray) entrants = rp_children_new(0);
  RpNode *characters = rp_node_get(root, "characters");

  for (guint i = 0; i < rp_node_get_length(characters); i++) {
    const char *name = rp_node_get_key(characters, i);
    g_autofree char *own = rp_folder_of(rp_node_get_nth(characters, i));
    RpEntry actor = { name };

    if (*folder != '\0' && !rp_path_is_within(own, folder))
      continue;
    actor.value = rp_node_build(&rp_cast_type, "character", rp_node_new_text(name), NULL);
    rp_children_add(entrants, name, rp_node_new_map(&actor, 1, FALSE));
  }
  return rp_children_to_map(entrants, FALSE);
}

/* Returns @actor as it would stand on @side. On a grid it takes any free cell. */
static RpNode *
move_to_side(RpNode *root, RpNode *actor, const char *side)
{
  RpNode *moved = rp_node_with(actor, "side", rp_node_new_text(side));
  RpPoint at = rp_node_get_point(actor, "at");

  if (rp_node_get(actor, "at") != NULL && !g_str_equal(rp_node_get_text(actor, "side"), side))
    set(&moved, "at", rp_node_new_point(rp_project_get_stage_size(root).x - at.x, at.y));
  set(&moved, "cell", NULL);
  set(&moved, "facing", NULL);
  return moved;
}

static RpNode *
get_team(RpNode *root, RpNode *cast, const char *side)
{
  g_autoptr(GArray) team = rp_children_new(0);

  for (guint i = 0; i < rp_node_get_length(cast); i++) {
    RpNode *actor = rp_node_get_nth(cast, i);

    if (g_str_equal(rp_node_get_text(actor, "side"), side))
      rp_children_add(team, rp_node_get_key(cast, i), move_to_side(root, actor, "left"));
  }
  return rp_children_to_map(team, FALSE);
}

RpNode *
rp_entrants_list_teams(RpNode *root)
{
  g_autoptr(GArray) entrants = rp_children_new(0);
  g_autoptr(GHashTable) listed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  const RpChoice *sides = rp_type_find_field(&rp_cast_type, "side")->choices;
  RpNode *battles = rp_node_get(root, "battles");

  for (guint i = 0; i < rp_node_get_length(battles); i++) {
    for (const RpChoice *side = sides; side->key != NULL; side++) {
      g_autoptr(RpNode) team =
          get_team(root, rp_node_get(rp_node_get_nth(battles, i), "cast"), side->key);
      g_autofree char *name =
          g_strdup_printf("%s · %s", rp_node_get_key(battles, i), _(side->label));

      if (rp_node_get_length(team) > 0 && g_hash_table_add(listed, rp_json_format_line(team)))
        rp_children_add(entrants, g_intern_string(name), g_steal_pointer(&team));
    }
  }
  return rp_children_to_map(entrants, FALSE);
}

/* ---- Staging ---- */

static RpNode *
join_casts(RpNode *root, RpNode *left, RpNode *right)
{
  g_autoptr(GArray) cast = rp_children_copy(left, rp_node_get_length(left));

  for (guint i = 0; i < rp_node_get_length(right); i++) {
    const char *own = rp_node_get_key(right, i);
    g_autoptr(GString) name = g_string_new(own);

    for (guint n = 2;
         rp_node_get(left, name->str) != NULL || (n > 2 && rp_node_get(right, name->str) != NULL);
         n++)
      g_string_printf(name, "%s (%u)", own, n);
    rp_children_add(cast, g_intern_string(name->str),
                    move_to_side(root, rp_node_get_nth(right, i), "right"));
  }
  return rp_children_to_map(cast, FALSE);
}

static RpNode *
keep_fields(const RpType *type, RpNode *record, const char *const *keys)
{
  RpNode *kept = rp_node_new_record(type, NULL, 0);

  for (; *keys != NULL; keys++) {
    if (rp_node_get(record, *keys) != NULL)
      set(&kept, *keys, rp_node_ref(rp_node_get(record, *keys)));
  }
  return kept;
}

RpNode *
rp_entrants_stage(RpNode *root, const char *battle, RpNode *left, RpNode *right)
{
  g_autofree char *path = rp_path_join("/battles", battle, NULL);
  RpNode *model = rp_path_lookup(root, path);
  RpNode *staged = keep_fields(&rp_battle_type, model,
                               (const char *[]){ "arena", "skin", "seed", "limit", NULL });
  RpNode *turns = keep_fields(&rp_turns_type, rp_node_get(model, "auto"),
                              (const char *[]){ "order", "rounds", NULL });

  if (rp_node_get(model, "auto") == NULL)
    set(&turns, "rounds", rp_node_new_int(ROUND_LIMIT));
  set(&staged, "auto", turns);
  set(&staged, "cast", join_casts(root, left, right));
  return rp_path_replace(root, path, staged);
}
