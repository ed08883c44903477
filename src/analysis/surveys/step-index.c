#include "analysis/surveys/step-index.h"

#include "compile/ids.h"
#include "model/document/built-in-moves.h"
#include "model/tree/path.h"

static void
append_list(GArray *places, RpNode *holder, RpStepPlace place)
{
  RpNode *steps = rp_node_get(holder, place.list);

  for (place.index = 0; place.index < rp_node_get_length(steps); place.index++) {
    place.step = rp_node_get_nth(steps, place.index);
    g_array_append_val(places, place);
  }
}

static void
append_machine(GArray *places, const char *name, RpNode *machine)
{
  RpNode *states = rp_node_get(machine, "states");

  for (guint i = 0; i < rp_node_get_length(states); i++) {
    const char *state = rp_node_get_key(states, i);

    append_list(places, rp_node_get_nth(states, i), (RpStepPlace){ NULL, name, state, "enter" });
    append_list(places, rp_node_get_nth(states, i), (RpStepPlace){ NULL, name, state, "exit" });
  }
}

GArray *
rp_steps_list(RpNode *root)
{
  GArray *places = g_array_new(FALSE, FALSE, sizeof(RpStepPlace));
  RpNode *moves = rp_node_get(root, "moves");
  RpNode *machines = rp_node_get(root, "machines");

  for (guint i = 0; i < rp_node_get_length(moves); i++)
    append_list(places, rp_node_get_nth(moves, i),
                (RpStepPlace){ .owner = rp_node_get_key(moves, i), .list = "steps" });
  for (guint i = 0; i < rp_node_get_length(machines); i++)
    append_machine(places, rp_node_get_key(machines, i), rp_node_get_nth(machines, i));
  return places;
}

char *
rp_step_place_get_path(const RpStepPlace *place)
{
  g_autofree char *list =
      place->state == NULL
          ? rp_path_join("/moves", place->owner, place->list, NULL)
          : rp_path_join("/machines", place->owner, "states", place->state, place->list, NULL);

  return rp_path_index(list, place->index);
}

gboolean
rp_step_is(const RpNode *step, unsigned traits)
{
  return (rp_node_get_record_type(step)->traits & traits) != 0;
}

gboolean
rp_step_applies_to(const RpNode *step, const char *role)
{
  return g_strcmp0(rp_node_get_text(step, "who"), role) == 0;
}

RpNode *
rp_moves_find(RpNode *root, const char *name)
{
  RpNode *move = rp_node_get(rp_node_get(root, "moves"), name);

  return move != NULL ? move : rp_node_get(rp_built_in_moves_get(), name);
}

RpNode *
rp_moves_find_for(RpNode *root, const RpNode *character, const char *cmd)
{
  const char *own = rp_node_as_text(rp_node_get(rp_node_get(character, "moves"), cmd));

  return rp_moves_find(root, own != NULL ? own : rp_id_resolve(root, "moves", cmd));
}

static void
append_move(GPtrArray *gathered, GHashTable *seen, RpNode *root, const char *name)
{
  RpNode *steps;

  if (name == NULL || !g_hash_table_add(seen, (gpointer)name))
    return;
  steps = rp_node_get(rp_moves_find(root, name), "steps");
  for (guint i = 0; i < rp_node_get_length(steps); i++)
    g_ptr_array_add(gathered, rp_node_get_nth(steps, i));
}

GPtrArray *
rp_moves_gather_steps(RpNode *root, const char *name)
{
  GPtrArray *steps = g_ptr_array_new();
  g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);

  append_move(steps, seen, root, name);
  for (guint i = 0; i < steps->len; i++)
    append_move(steps, seen, root, rp_node_as_text(rp_node_get(steps->pdata[i], "move")));
  return steps;
}

gboolean
rp_steps_include(const GPtrArray *steps, unsigned traits)
{
  for (guint i = 0; i < steps->len; i++) {
    if (rp_step_is(steps->pdata[i], traits))
      return TRUE;
  }
  return FALSE;
}

gboolean
rp_steps_land_results(const GPtrArray *steps)
{
  for (guint i = 0; i < steps->len; i++) {
    if (rp_step_is(steps->pdata[i], RP_STEP_LANDS) &&
        rp_node_get(steps->pdata[i], "amount") == NULL)
      return TRUE;
  }
  return FALSE;
}
