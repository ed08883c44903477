#include "editor/machines/transitions.h"

#include <glib/gi18n.h>

#include "editor/machines/machine.h"
#include "model/fields/types.h"

static RpNode *
name_or_null(const char *name)
{
  return name != NULL ? rp_node_new_text(name) : NULL;
}

RpNode *
rp_transition_new(const char *event, const char *from, const char *to)
{
  return rp_node_build(&rp_transition_type, "event", name_or_null(event), "from",
                       name_or_null(from), "to", name_or_null(to), NULL);
}

/* The set of the states that the machine starts in or that some row leads to. */
static GtkBitset *
find_entered_states(const RpNode *machine)
{
  RpNode *states = rp_node_get(machine, "states"), *rows = rp_node_get(machine, "transitions");
  GtkBitset *entered = gtk_bitset_new_range(rp_machine_find_initial(machine), 1);

  for (guint i = 0; i < rp_node_get_length(rows); i++) {
    int to = rp_node_find_key(states, rp_node_get_text(rp_node_get_nth(rows, i), "to"));

    if (to >= 0)
      gtk_bitset_add(entered, to);
  }
  return entered;
}

/* The first state with no way in; or else back to the start; or else the next. */
static guint
choose_goal(guint n_states, GtkBitset *entered, guint from, guint initial)
{
  for (guint state = 0; state < n_states; state++) {
    if (!gtk_bitset_contains(entered, state))
      return state;
  }
  return from != initial ? initial : (from + 1) % n_states;
}

RpNode *
rp_transition_suggest(const RpNode *machine, int state)
{
  RpNode *states = rp_node_get(machine, "states");
  int initial = rp_machine_find_initial(machine);
  g_autoptr(GtkBitset) entered = NULL;
  guint from = state >= 0 ? state : initial;

  if (initial < 0)
    return rp_transition_new(NULL, NULL, NULL);
  entered = find_entered_states(machine);
  if (!gtk_bitset_contains(entered, from) ||
      rp_node_get_bool(rp_node_get_nth(states, from), "final"))
    return rp_transition_new(NULL, rp_node_get_key(states, initial), rp_node_get_key(states, from));
  return rp_transition_new(
      NULL, rp_node_get_key(states, from),
      rp_node_get_key(states, choose_goal(rp_node_get_length(states), entered, from, initial)));
}

void
rp_machine_add_transition(RpSession *session, RpNode *machine, RpNode *transition)
{
  g_autofree char *path = rp_machine_dup_path(session);
  g_autofree char *list_path = rp_path_join(path, "transitions", NULL);
  g_autofree char *row_path =
      rp_path_index(list_path, rp_node_get_length(rp_node_get(machine, "transitions")));
  g_autoptr(RpNode) root =
      rp_path_replace(rp_session_get_root(session), path, rp_node_ref(machine));

  rp_session_commit_selecting(session, rp_path_replace(root, row_path, transition),
                              _("Add Transition"), row_path);
}
