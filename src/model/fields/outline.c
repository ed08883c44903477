#include "model/fields/outline.h"

#include "model/tree/children.h"

static RpNode *
index_ids(const RpNode *section)
{
  g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GArray) names = rp_children_new(0);

  for (guint i = 0; i < rp_node_get_length(section); i++) {
    const char *id = rp_node_as_text(rp_node_get(rp_node_get_nth(section, i), "id"));

    if (id != NULL && g_hash_table_add(seen, (char *)id))
      rp_children_add(names, g_intern_string(id), rp_node_new_int(i));
  }
  return rp_children_to_map(names, TRUE);
}

static RpNode *
gather_keys(const RpNode *section, const char *field)
{
  g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GArray) keys = rp_children_new(0);

  for (guint i = 0; i < rp_node_get_length(section); i++) {
    RpNode *map = rp_node_get(rp_node_get_nth(section, i), field);

    for (guint j = 0; rp_node_get_key(map, j) != NULL; j++) {
      if (g_hash_table_add(seen, (char *)rp_node_get_key(map, j)))
        rp_children_add(keys, rp_node_get_key(map, j), rp_node_new_null());
    }
  }
  return rp_children_to_map(keys, TRUE);
}

static RpNode *
make_outline(RpNode *section)
{
  const RpEntry parts[] = {
    { "ids", index_ids(section) },
    { "moves", gather_keys(section, "moves") },
    { "stats", gather_keys(section, "stats") },
    { "variables", gather_keys(section, "variables") },
  };

  return rp_node_new_map(parts, G_N_ELEMENTS(parts), FALSE);
}

RpNode *
rp_outline_get(const RpNode *section)
{
  return rp_node_get_kind(section) == RP_NODE_MAP
             ? rp_node_get_summary((RpNode *)section, make_outline)
             : NULL;
}

const char *
rp_outline_find_id(const RpNode *section, const char *id)
{
  RpNode *position = rp_node_get(rp_node_get(rp_outline_get(section), "ids"), id);

  return position != NULL ? rp_node_get_key(section, (guint)rp_node_as_int(position)) : NULL;
}

gboolean
rp_outline_has_key(const RpNode *section, const char *map, const char *key)
{
  return rp_node_get(rp_node_get(rp_outline_get(section), map), key) != NULL;
}
