#include "compile/ids.h"

#include "model/editing/references.h"

const char *
rp_id_resolve(RpNode *root, const char *section, const char *id)
{
  RpNode *reports = rp_node_get(root, "reports");
  const char *name = rp_references_find_id(rp_node_get(root, section), id);

  for (guint i = 0; name == NULL && i < rp_node_get_length(reports); i++)
    name = rp_node_get_text(rp_node_get(rp_node_get_nth(reports, i), section), id);
  return name != NULL ? name : id;
}
