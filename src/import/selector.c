#include "import/selector.h"

#include "import/spreadsheet.h"
#include "model/path.h"
#include "model/reader.h"
#include "model/value.h"

typedef struct {
  GPtrArray *items;
  guint limit;
} Selection;

static RpDatum *
new_item(JsonNode *json, RpDatum *parent, const char *key, guint index)
{
  RpDatum *item = g_rc_box_new(RpDatum);

  *item = (RpDatum){ json, parent != NULL ? rp_datum_ref(parent) : NULL, key, index };
  return item;
}

RpDatum *
rp_datum_new_root(JsonNode *json)
{
  return new_item(json, NULL, NULL, 0);
}

RpDatum *
rp_datum_ref(RpDatum *item)
{
  return g_rc_box_acquire(item);
}

static void
clear_item(gpointer item)
{
  g_clear_pointer(&((RpDatum *)item)->parent, rp_datum_unref);
}

void
rp_datum_unref(RpDatum *item)
{
  g_rc_box_release_full(item, clear_item);
}

static guint
count_elements(JsonNode *json)
{
  return JSON_NODE_HOLDS_ARRAY(json) ? json_array_get_length(json_node_get_array(json)) : 0;
}

static RpDatum *
get_element(RpDatum *array, guint index)
{
  return new_item(json_array_get_element(json_node_get_array(array->json), index), array, NULL,
                  index);
}

static RpDatum *
get_child(RpDatum *item, const char *key)
{
  guint64 index;
  JsonNode *member;

  if (g_str_equal(key, ".."))
    return rp_datum_get_enclosing(item) != NULL ? rp_datum_ref(rp_datum_get_enclosing(item)) : NULL;
  if (g_ascii_string_to_unsigned(key, 10, 0, G_MAXINT, &index, NULL) &&
      index < count_elements(item->json))
    return get_element(item, index);
  member = JSON_NODE_HOLDS_OBJECT(item->json)
               ? json_object_get_member(json_node_get_object(item->json), key)
               : NULL;
  return member != NULL ? new_item(member, item, g_intern_string(key), 0) : NULL;
}

static void collect(Selection *selection, RpDatum *item, char **keys);

static void
collect_members(Selection *selection, RpDatum *item, char **keys)
{
  JsonObjectIter iter;
  const char *key;
  JsonNode *member;

  json_object_iter_init_ordered(&iter, json_node_get_object(item->json));
  while (json_object_iter_next_ordered(&iter, &key, &member)) {
    g_autoptr(RpDatum) child = new_item(member, item, key, 0);

    collect(selection, child, keys);
  }
}

/* An array within an array that starts with a plain value is one item, with numbers for keys. */
static gboolean
is_tuple(const RpDatum *item)
{
  return item->parent != NULL && item->key == NULL && count_elements(item->json) > 0 &&
         JSON_NODE_HOLDS_VALUE(json_array_get_element(json_node_get_array(item->json), 0));
}

static void
collect(Selection *selection, RpDatum *item, char **keys)
{
  if (selection->items->len >= selection->limit || JSON_NODE_HOLDS_NULL(item->json))
    return;
  if (JSON_NODE_HOLDS_ARRAY(item->json) && !is_tuple(item)) {
    for (guint i = 0; i < count_elements(item->json) && selection->items->len < selection->limit;
         i++) {
      g_autoptr(RpDatum) element = get_element(item, i);

      collect(selection, element, keys);
    }
  } else if (*keys == NULL) {
    g_ptr_array_add(selection->items, rp_datum_ref(item));
  } else if (g_str_equal(*keys, "*") && JSON_NODE_HOLDS_OBJECT(item->json)) {
    collect_members(selection, item, keys + 1);
  } else {
    g_autoptr(RpDatum) child = g_str_equal(*keys, "..") ? NULL : get_child(item, *keys);

    if (child != NULL)
      collect(selection, child, keys + 1);
  }
}

GPtrArray *
rp_datum_select_lists(const GPtrArray *items, const char *selector, guint limit)
{
  g_auto(GStrv) keys = g_strsplit(selector != NULL ? selector : "", "/", -1);
  Selection selection = { g_ptr_array_new_with_free_func((GDestroyNotify)rp_datum_unref), limit };

  for (guint i = 0; i < items->len; i++)
    collect(&selection, items->pdata[i], keys);
  return selection.items;
}

GPtrArray *
rp_datum_select_list(RpDatum *from, const char *selector, guint limit)
{
  return rp_datum_select_lists(&(GPtrArray){ (gpointer *)&from, 1 }, selector, limit);
}

static gboolean
is_blank(JsonNode *json)
{
  return JSON_NODE_HOLDS_NULL(json) ||
         (JSON_NODE_HOLDS_VALUE(json) && g_strcmp0(json_node_get_string(json), "") == 0);
}

RpDatum *
rp_datum_select_value(RpDatum *from, const char *selector)
{
  g_auto(GStrv) keys = NULL;
  g_autoptr(RpDatum) item = NULL;

  if (selector == NULL || selector[0] == '\0')
    return NULL;
  /* A column's name may have a slash of its own. */
  item = get_child(from, selector);
  if (item == NULL) {
    keys = g_strsplit(selector, "/", -1);
    item = rp_datum_ref(from);
  }
  for (char **key = keys; key != NULL && *key != NULL && item != NULL; key++) {
    g_autoptr(RpDatum) parent = item;

    item = get_child(parent, *key);
  }
  return item != NULL && !is_blank(item->json) ? g_steal_pointer(&item) : NULL;
}

RpDatum *
rp_datum_get_enclosing(const RpDatum *item)
{
  RpDatum *above = item->parent;

  while (above != NULL && !JSON_NODE_HOLDS_OBJECT(above->json))
    above = above->parent;
  return above;
}

char *
rp_datum_get_path(const RpDatum *item)
{
  g_autofree char *above = NULL;

  if (item->parent == NULL)
    return g_strdup("");
  above = rp_datum_get_path(item->parent);
  return item->key != NULL ? rp_path_join(above, item->key, NULL)
                           : rp_path_index(above, item->index);
}

char *
rp_datum_get_code(const RpDatum *item)
{
  g_autoptr(RpNode) value = NULL;
  char *whole;

  if (item == NULL || !JSON_NODE_HOLDS_VALUE(item->json))
    return NULL;
  value = rp_read_unknown(item->json);
  whole = rp_node_as_text(value) != NULL ? rp_spreadsheet_get_whole_number(rp_node_as_text(value))
                                         : NULL;
  return whole != NULL ? whole : rp_value_format(value);
}

char *
rp_datum_select_code(RpDatum *from, const char *selector)
{
  g_autoptr(RpDatum) item = rp_datum_select_value(from, selector);

  return rp_datum_get_code(item);
}
