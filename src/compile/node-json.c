#include "compile/node-json.h"

#include <math.h>

static gint64
cut_toward_zero(double number)
{
  return fabs(number) < 0x1p63 ? (gint64)number : number < 0 ? G_MININT64 : G_MAXINT64;
}

static void
append(RpNodeJson *json, const char *key, const RpNode *node)
{
  static const RpJsonType types[] = {
    [RP_NODE_NULL] = RP_JSON_NULL,   [RP_NODE_BOOL] = RP_JSON_BOOLEAN,
    [RP_NODE_INT] = RP_JSON_NUMBER,  [RP_NODE_NUMBER] = RP_JSON_NUMBER,
    [RP_NODE_TEXT] = RP_JSON_STRING, [RP_NODE_LIST] = RP_JSON_ARRAY,
    [RP_NODE_MAP] = RP_JSON_OBJECT,  [RP_NODE_RECORD] = RP_JSON_OBJECT,
  };
  RpNodeKind kind = rp_node_get_kind(node);
  RpJsonValue value = { key, .type = types[kind], .is_whole = kind == RP_NODE_INT };
  gsize index = json->length++;

  if (index == json->capacity) {
    json->capacity = 2 * json->length;
    json->values = g_renew(RpJsonValue, json->values, json->capacity);
  }
  if (kind == RP_NODE_TEXT)
    value.text = rp_node_as_text(node);
  else if (kind == RP_NODE_NUMBER)
    value.number = cut_toward_zero(rp_node_as_number(node));
  else if (kind < RP_NODE_LIST)
    value.number = rp_node_as_int(node);
  else
    value.n_children = (int)rp_node_get_length(node);
  for (int i = 0; i < value.n_children; i++)
    append(json, rp_node_get_key(node, i), rp_node_get_nth(node, i));
  value.extent = (int)(json->length - index);
  json->values[index] = value;
}

const RpJsonValue *
rp_node_json_fill(RpNodeJson *json, const RpNode *node)
{
  json->length = 0;
  append(json, NULL, node);
  return json->values;
}

void
rp_node_json_clear(RpNodeJson *json)
{
  g_free(json->values);
}
