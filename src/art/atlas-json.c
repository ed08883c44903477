#include "art/atlas-json.h"

#include "art/sheet-formats.h"

JsonNode *
rp_atlas_get(JsonNode *object, const char *key)
{
  if (object == NULL || !JSON_NODE_HOLDS_OBJECT(object))
    return NULL;
  return json_object_get_member(json_node_get_object(object), key);
}

guint
rp_atlas_count(JsonNode *array)
{
  if (array == NULL || !JSON_NODE_HOLDS_ARRAY(array))
    return 0;
  return json_array_get_length(json_node_get_array(array));
}

JsonNode *
rp_atlas_get_nth(JsonNode *array, guint index)
{
  return index < rp_atlas_count(array) ? json_array_get_element(json_node_get_array(array), index)
                                       : NULL;
}

const char *
rp_atlas_as_text(JsonNode *node)
{
  return node != NULL && JSON_NODE_HOLDS_VALUE(node) ? json_node_get_string(node) : NULL;
}

double
rp_atlas_get_number(JsonNode *object, const char *key)
{
  JsonNode *node = rp_atlas_get(object, key);

  if (rp_atlas_as_text(node) != NULL)
    return g_ascii_strtod(rp_atlas_as_text(node), NULL);
  return node != NULL && JSON_NODE_HOLDS_VALUE(node) ? json_node_get_double(node) : 0;
}

int
rp_atlas_get_int(JsonNode *object, const char *key)
{
  return rp_sheet_round(rp_atlas_get_number(object, key));
}

RpRect
rp_atlas_get_rect(JsonNode *object, const char *key)
{
  JsonNode *rect = rp_atlas_get(object, key);

  return (RpRect){ rp_atlas_get_int(rect, "x"), rp_atlas_get_int(rect, "y"),
                   rp_atlas_get_int(rect, "w"), rp_atlas_get_int(rect, "h") };
}
