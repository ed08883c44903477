/* What follows from a node's children and its field table: defaults, equality and changed
 * copies. */
#include "model/node.h"

#include <math.h>

/* From here on, a double cannot tell a whole number from its neighbours. */
#define EXACT_LIMIT 0x1p53

RpNode *
rp_node_new_plain_number(double value)
{
  return value == floor(value) && fabs(value) < EXACT_LIMIT ? rp_node_new_int((gint64)value)
                                                            : rp_node_new_number(value);
}

RpNode *
rp_node_new_point(int x, int y)
{
  RpNode *items[] = { rp_node_new_int(x), rp_node_new_int(y) };

  return rp_node_new_list(items, G_N_ELEMENTS(items));
}

RpPoint
rp_node_as_point(const RpNode *node)
{
  return (RpPoint){ (int)rp_node_as_int(rp_node_get_nth(node, 0)),
                    (int)rp_node_as_int(rp_node_get_nth(node, 1)) };
}

RpNode *
rp_node_build(const RpType *type, ...)
{
  g_autoptr(GArray) entries = g_array_new(FALSE, FALSE, sizeof(RpEntry));
  RpEntry entry;
  va_list arguments;

  va_start(arguments, type);
  while ((entry.key = va_arg(arguments, const char *)) != NULL) {
    entry.value = va_arg(arguments, RpNode *);
    if (entry.value != NULL)
      g_array_append_val(entries, entry);
  }
  va_end(arguments);
  return rp_node_new_record(type, (RpEntry *)entries->data, entries->len);
}

RpNode *
rp_node_new_empty(const RpField *field)
{
  if (rp_field_is_map(field))
    return rp_node_new_map(NULL, 0, field->shape == RP_SHAPE_SORTED_MAP);
  if (field->shape == RP_SHAPE_ONE && field->kind == RP_KIND_RECORD)
    return rp_node_new_record(field->type, NULL, 0);
  return rp_node_new_list(NULL, 0);
}

static gboolean
children_equal(const RpNode *a, const RpNode *b)
{
  for (guint i = 0; i < rp_node_get_length(a); i++) {
    const char *key = rp_node_get_key(a, i);
    const char *other_key = rp_node_get_key(b, i);
    const RpNode *other = rp_node_get_nth(b, i);

    if (!rp_key_equal(key, other_key))
      other = rp_node_get_kind(a) == RP_NODE_RECORD ? rp_node_get(b, key) : NULL;
    if (!rp_node_equal(rp_node_get_nth(a, i), other))
      return FALSE;
  }
  return TRUE;
}

gboolean
rp_node_equal(const RpNode *a, const RpNode *b)
{
  if (a == b || a == NULL || b == NULL)
    return a == b;
  if (rp_node_get_kind(a) != rp_node_get_kind(b))
    return FALSE;
  if (rp_node_get_kind(a) == RP_NODE_TEXT)
    return g_str_equal(rp_node_as_text(a), rp_node_as_text(b));
  if (rp_node_get_kind(a) < RP_NODE_LIST)
    return rp_node_as_int(a) == rp_node_as_int(b) && rp_node_as_number(a) == rp_node_as_number(b);
  return rp_node_get_record_type(a) == rp_node_get_record_type(b) &&
         rp_node_get_length(a) == rp_node_get_length(b) && children_equal(a, b);
}

guint
rp_node_count_values(const RpNode *node)
{
  return rp_node_get_kind(node) == RP_NODE_LIST ? rp_node_get_length(node) : node != NULL;
}

RpNode *
rp_node_get_value(RpNode *node, guint index)
{
  return rp_node_get_kind(node) == RP_NODE_LIST ? rp_node_get_nth(node, index) : node;
}

/* The row that holds the defaults of @key. Without one, they are all zero. */
static const RpField *
find_defaults(const RpNode *record, const char *key)
{
  static const RpField zeros = { 0 };
  const RpType *type = rp_node_get_record_type(record);
  const RpField *field = type != NULL ? rp_type_find_field(type, key) : NULL;

  return field != NULL ? field : &zeros;
}

gboolean
rp_node_get_bool(const RpNode *record, const char *key)
{
  return rp_node_get_int(record, key) != 0;
}

gint64
rp_node_get_int(const RpNode *record, const char *key)
{
  const RpNode *node = rp_node_get(record, key);

  return node != NULL ? rp_node_as_int(node) : (gint64)find_defaults(record, key)->fallback;
}

double
rp_node_get_number(const RpNode *record, const char *key)
{
  const RpNode *node = rp_node_get(record, key);

  return node != NULL ? rp_node_as_number(node) : find_defaults(record, key)->fallback;
}

const char *
rp_node_get_text(const RpNode *record, const char *key)
{
  const RpNode *node = rp_node_get(record, key);

  return node != NULL ? rp_node_as_text(node) : find_defaults(record, key)->fallback_text;
}

RpPoint
rp_node_get_point(const RpNode *record, const char *key)
{
  const RpNode *node = rp_node_get(record, key);
  const int *fallback = find_defaults(record, key)->fallback_point;

  return node != NULL ? rp_node_as_point(node) : (RpPoint){ fallback[0], fallback[1] };
}

/* Where @key belongs: where it is, or else before the first key that the table lists after it. */
static guint
find_position(const RpNode *node, const char *key)
{
  const RpType *type = rp_node_get_record_type(node);
  const RpField *field = type != NULL ? rp_type_find_field(type, key) : NULL;
  int present = rp_node_find_key(node, key);

  if (present >= 0)
    return present;
  for (guint i = 0; field != NULL && i < rp_node_get_length(node); i++) {
    const RpField *other = rp_type_find_field(type, rp_node_get_key(node, i));

    if (other == NULL || other > field)
      return i;
  }
  return rp_node_get_length(node);
}

static RpNode *
copy_replacing(const RpNode *node, const char *old_key, const char *new_key, RpNode *value)
{
  guint length = rp_node_get_length(node);
  guint position = find_position(node, old_key);
  g_autofree RpEntry *entries = g_new(RpEntry, length + 1);
  guint count = 0;

  for (guint i = 0; i <= length; i++) {
    if (i == position && value != NULL)
      entries[count++] = (RpEntry){ g_intern_string(new_key), value };
    if (i < length && !rp_key_equal(rp_node_get_key(node, i), old_key))
      entries[count++] =
          (RpEntry){ rp_node_get_key(node, i), rp_node_ref(rp_node_get_nth(node, i)) };
  }
  return rp_node_new_like(node, entries, count);
}

RpNode *
rp_node_with(RpNode *node, const char *key, RpNode *value)
{
  int index = rp_node_find_key(node, key);

  g_return_val_if_fail(rp_node_get_kind(node) >= RP_NODE_MAP, NULL);

  if (index < 0 && value == NULL)
    return rp_node_ref(node);
  return index >= 0 && value != NULL ? rp_node_with_nth(node, index, value)
                                     : copy_replacing(node, key, key, value);
}

RpNode *
rp_node_with_key_renamed(RpNode *node, const char *old_key, const char *new_key)
{
  g_return_val_if_fail(rp_node_get_kind(node) >= RP_NODE_MAP, NULL);
  g_return_val_if_fail(rp_node_get(node, new_key) == NULL, NULL);

  return copy_replacing(node, old_key, new_key, rp_node_ref(rp_node_get(node, old_key)));
}
