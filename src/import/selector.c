#include "import/selector.h"

#include <string.h>

#include "import/spreadsheet.h"
#include "model/document/value.h"
#include "model/tree/path.h"

typedef struct {
  GPtrArray *items;
  guint limit;
} Selection;

static RpDatum *
new_item(RpNode *node, RpDatum *parent, const char *key, guint index)
{
  RpDatum *item = g_rc_box_new(RpDatum);

  *item = (RpDatum){ node, parent != NULL ? g_rc_box_acquire(parent) : NULL, key, index };
  return item;
}

RpDatum *
rp_datum_new_root(RpNode *node)
{
  return new_item(node, NULL, NULL, 0);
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

gboolean
rp_datum_is_object(const RpDatum *item)
{
  return rp_node_get_kind(item->node) == RP_NODE_MAP;
}

gboolean
rp_datum_is_array(const RpDatum *item)
{
  return rp_node_get_kind(item->node) == RP_NODE_LIST;
}

static gboolean
is_value(const RpNode *node)
{
  return rp_node_get_kind(node) > RP_NODE_NULL && rp_node_get_kind(node) < RP_NODE_LIST;
}

gboolean
rp_datum_is_value(const RpDatum *item)
{
  return is_value(item->node);
}

static RpDatum *
get_nth(RpDatum *item, guint index)
{
  return new_item(rp_node_get_nth(item->node, index), item, rp_node_get_key(item->node, index),
                  index);
}

/* Keys of one letter are few, so a report may well mean different things by "d" and "D". */
static int
find_member(const RpNode *object, const char *key)
{
  int member = rp_node_find_key(object, key);

  if (rp_node_get_kind(object) != RP_NODE_MAP || strlen(key) < 2)
    return member;
  for (guint i = 0; member < 0 && i < rp_node_get_length(object); i++) {
    if (g_ascii_strcasecmp(rp_node_get_key(object, i), key) == 0)
      member = (int)i;
  }
  return member;
}

static RpDatum *
get_child(RpDatum *item, const char *key)
{
  int member = find_member(item->node, key);
  guint64 index;

  if (g_str_equal(key, ".."))
    return rp_datum_get_enclosing(item) != NULL ? g_rc_box_acquire(rp_datum_get_enclosing(item))
                                                : NULL;
  if (rp_datum_is_array(item) && g_ascii_string_to_unsigned(key, 10, 0, G_MAXINT, &index, NULL) &&
      index < rp_node_get_length(item->node))
    return get_nth(item, index);
  return member >= 0 ? get_nth(item, member) : NULL;
}

static void collect(Selection *selection, RpDatum *item, char **keys);

static void
collect_children(Selection *selection, RpDatum *item, char **keys)
{
  for (guint i = 0; i < rp_node_get_length(item->node) && selection->items->len < selection->limit;
       i++) {
    g_autoptr(RpDatum) child = get_nth(item, i);

    collect(selection, child, keys);
  }
}

/* An array within an array that starts with a plain value is one item, with numbers for keys. */
static gboolean
is_tuple(const RpDatum *item)
{
  return item->parent != NULL && item->key == NULL && is_value(rp_node_get_nth(item->node, 0));
}

static void
collect(Selection *selection, RpDatum *item, char **keys)
{
  if (selection->items->len >= selection->limit || rp_node_get_kind(item->node) == RP_NODE_NULL)
    return;
  if (rp_datum_is_array(item) && !is_tuple(item)) {
    collect_children(selection, item, keys);
  } else if (*keys == NULL) {
    g_ptr_array_add(selection->items, g_rc_box_acquire(item));
  } else if (g_str_equal(*keys, "*") && rp_datum_is_object(item)) {
    collect_children(selection, item, keys + 1);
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
is_blank(const RpNode *node)
{
  return rp_node_get_kind(node) == RP_NODE_NULL || g_strcmp0(rp_node_as_text(node), "") == 0;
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
  if (item == NULL && strchr(selector, '/') != NULL) {
    keys = g_strsplit(selector, "/", -1);
    item = g_rc_box_acquire(from);
  }
  for (char **key = keys; key != NULL && *key != NULL && item != NULL; key++) {
    g_autoptr(RpDatum) parent = item;

    item = get_child(parent, *key);
  }
  return item != NULL && !is_blank(item->node) ? g_steal_pointer(&item) : NULL;
}

RpDatum *
rp_datum_get_enclosing(const RpDatum *item)
{
  RpDatum *above = item->parent;

  while (above != NULL && !rp_datum_is_object(above))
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
  char *whole;

  if (item == NULL || !rp_datum_is_value(item))
    return NULL;
  whole = rp_node_as_text(item->node) != NULL
              ? rp_spreadsheet_get_whole_number(rp_node_as_text(item->node))
              : NULL;
  return whole != NULL ? whole : rp_value_format(item->node);
}

char *
rp_datum_select_code(RpDatum *from, const char *selector)
{
  g_autoptr(RpDatum) item = rp_datum_select_value(from, selector);

  return rp_datum_get_code(item);
}
