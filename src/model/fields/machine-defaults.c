#include "model/fields/machine-defaults.h"

/* The name in a transition's "from" that stands for every state. */
#define ANY_STATE "*"

int
rp_machine_find_initial(const RpNode *machine)
{
  RpNode *states = rp_node_get(machine, "states");
  int named = rp_node_find_key(states, rp_node_get_text(machine, "initial"));

  return named < 0 && rp_node_get_length(states) > 0 ? 0 : named;
}

guint
rp_transition_count_sources(const RpNode *transition)
{
  return MAX(1, rp_node_count_values(rp_node_get(transition, "from")));
}

const char *
rp_transition_get_source(const RpNode *transition, guint index)
{
  const char *name = rp_node_as_text(rp_node_get_value(rp_node_get(transition, "from"), index));

  return g_strcmp0(name, ANY_STATE) != 0 ? name : NULL;
}
