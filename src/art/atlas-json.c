#include "art/atlas-json.h"

#include "art/sheet-formats.h"

double
rp_atlas_get_number(const RpNode *object, const char *key)
{
  const RpNode *node = rp_node_get(object, key);

  if (rp_node_as_text(node) != NULL)
    return g_ascii_strtod(rp_node_as_text(node), NULL);
  return rp_node_get_kind(node) == RP_NODE_BOOL ? (double)rp_node_as_int(node)
                                                : rp_node_as_number(node);
}

int
rp_atlas_get_int(const RpNode *object, const char *key)
{
  return rp_sheet_round(rp_atlas_get_number(object, key));
}

const char *
rp_atlas_get_text(const RpNode *object, const char *key)
{
  const char *text = rp_node_as_text(rp_node_get(object, key));

  return text != NULL ? text : "";
}

RpRect
rp_atlas_get_rect(const RpNode *object, const char *key)
{
  const RpNode *rect = rp_node_get(object, key);

  return (RpRect){ rp_atlas_get_int(rect, "x"), rp_atlas_get_int(rect, "y"),
                   rp_atlas_get_int(rect, "w"), rp_atlas_get_int(rect, "h") };
}
