#include "model/tree/children.h"

static void
clear_entry(gpointer entry)
{
  rp_node_unref(((RpEntry *)entry)->value);
}

GArray *
rp_children_new(guint n_expected)
{
  GArray *children = g_array_sized_new(FALSE, FALSE, sizeof(RpEntry), n_expected);

  g_array_set_clear_func(children, clear_entry);
  return children;
}

GArray *
rp_children_copy(const RpNode *node, guint count)
{
  GArray *children = rp_children_new(rp_node_get_length(node));

  for (guint i = 0; i < count; i++)
    rp_children_add(children, rp_node_get_key(node, i), rp_node_ref(rp_node_get_nth(node, i)));
  return children;
}

gboolean
rp_children_add(GArray *children, const char *key, RpNode *value)
{
  RpEntry entry = { key, value };

  if (value != NULL)
    g_array_append_val(children, entry);
  return value != NULL;
}

/* Empties @children, whose references @node has taken over. */
static RpNode *
hand_over(GArray *children, RpNode *node)
{
  g_free(g_array_steal(children, NULL));
  return node;
}

RpNode *
rp_children_to_like(GArray *children, const RpNode *like)
{
  return hand_over(children, rp_node_new_like(like, (RpEntry *)children->data, children->len));
}

RpNode *
rp_children_to_list(GArray *children)
{
  g_autoptr(RpNode) empty = rp_node_new_list(NULL, 0);

  return rp_children_to_like(children, empty);
}

RpNode *
rp_children_to_map(GArray *children, gboolean sorted)
{
  return hand_over(children, rp_node_new_map((RpEntry *)children->data, children->len, sorted));
}

RpNode *
rp_children_to_record(GArray *children, const RpType *type)
{
  return hand_over(children, rp_node_new_record(type, (RpEntry *)children->data, children->len));
}
