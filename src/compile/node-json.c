#include "compile/node-json.h"

#include <math.h>

static const RpJsonType types[] = {
  [RP_NODE_NULL] = RP_JSON_NULL,   [RP_NODE_BOOL] = RP_JSON_BOOLEAN,
  [RP_NODE_INT] = RP_JSON_NUMBER,  [RP_NODE_NUMBER] = RP_JSON_NUMBER,
  [RP_NODE_TEXT] = RP_JSON_STRING, [RP_NODE_LIST] = RP_JSON_ARRAY,
  [RP_NODE_MAP] = RP_JSON_OBJECT,  [RP_NODE_RECORD] = RP_JSON_OBJECT,
};

static gint64
cut_toward_zero(double number)
{
  return fabs(number) < 0x1p63 ? (gint64)number : number < 0 ? G_MININT64 : G_MAXINT64;
}

static void append_children(RpNodeJson *json, const RpNode *node);

static inline void
append(RpNodeJson *json, const char *key, const RpNode *node)
{
  RpNodeKind kind = rp_node_get_kind(node);
  RpJsonValue *value;

  if (json->length == json->capacity) {
    json->capacity = 2 * json->length + 1;
    json->values = g_renew(RpJsonValue, json->values, json->capacity);
  }
  value = &json->values[json->length++];
  *value = (RpJsonValue){ key, .type = types[kind], .is_whole = kind == RP_NODE_INT, .extent = 1 };
  if (kind == RP_NODE_TEXT)
    value->text = rp_node_as_text(node);
  else if (kind == RP_NODE_NUMBER)
    value->number = cut_toward_zero(rp_node_as_number(node));
  else if (kind < RP_NODE_LIST)
    value->number = rp_node_as_int(node);
  else
    append_children(json, node);
}

/* Fills in the value that is last in @json. */
static void
append_children(RpNodeJson *json, const RpNode *node)
{
  gsize parent = json->length - 1;
  guint n_children = rp_node_get_length(node);

  for (guint i = 0; i < n_children; i++)
    append(json, rp_node_get_key(node, i), rp_node_get_nth(node, i));
  json->values[parent].n_children = (int)n_children;
  json->values[parent].extent = (int)(json->length - parent);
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
