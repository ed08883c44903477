#include "compile/ids.h"

const char *
rp_id_resolve(RpNode *root, const char *section, const char *id)
{
  RpNode *things = rp_node_get(root, section);
  RpNode *reports = rp_node_get(root, "reports");
  const char *name = NULL;

  if (id == NULL || rp_node_get(things, id) != NULL)
    return id;
  for (guint i = 0; name == NULL && i < rp_node_get_length(things); i++) {
    if (g_strcmp0(rp_node_get_text(rp_node_get_nth(things, i), "id"), id) == 0)
      name = rp_node_get_key(things, i);
  }
  for (guint i = 0; name == NULL && i < rp_node_get_length(reports); i++)
    name = rp_node_get_text(rp_node_get(rp_node_get_nth(reports, i), section), id);
  return name != NULL ? name : id;
}
