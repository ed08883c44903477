/* The edits of rows that every table shares. Each takes one pass over its list. */
#include "model/edits.h"

#include "model/children.h"
#include "model/value.h"

typedef RpNode *(*RowFunc)(RpNode *row, gpointer user_data);

/* A value for many rows, and what it comes to in those of the type that was met last. */
typedef struct {
  RpEntry entry;
  const RpType *type;
  gboolean applies;
  gboolean is_default;
} Setting;

/* A new list of those @rows of @list. */
static RpNode *
pick_rows(const RpNode *list, const guint *rows, guint n_rows)
{
  g_autoptr(GArray) picked = rp_children_new(n_rows);

  for (guint i = 0; i < n_rows; i++)
    rp_children_add(picked, NULL, rp_node_ref(rp_node_get_nth(list, rows[i])));
  return rp_children_to_list(picked);
}

RpNode *
rp_edit_insert_rows(RpNode *root, const char *list_path, guint position, RpNode *items)
{
  RpNode *list = rp_path_lookup(root, list_path);
  guint count = rp_node_get_length(items);
  g_autofree RpNode **inserted = g_new(RpNode *, count);

  for (guint i = 0; i < count; i++)
    inserted[i] = rp_node_ref(rp_node_get_nth(items, i));
  rp_node_unref(items);
  return rp_path_replace(
      root, list_path,
      rp_node_splice(list, MIN(position, rp_node_get_length(list)), 0, inserted, count));
}

/* Replaces each of @rows by what @func returns for it. Without @func, they are removed. */
static RpNode *
map_rows(RpNode *root, const char *list_path, const guint *rows, guint n_rows, RowFunc func,
         gpointer user_data)
{
  RpNode *list = rp_path_lookup(root, list_path);
  g_autoptr(GArray) items = rp_children_new(rp_node_get_length(list));
  guint next = 0;

  for (guint i = 0; i < rp_node_get_length(list); i++) {
    gboolean is_chosen = next < n_rows && rows[next] == i;

    next += is_chosen;
    if (!is_chosen)
      rp_children_add(items, NULL, rp_node_ref(rp_node_get_nth(list, i)));
    else if (func != NULL)
      rp_children_add(items, NULL, func(rp_node_get_nth(list, i), user_data));
  }
  return rp_path_replace(root, list_path, rp_children_to_list(items));
}

RpNode *
rp_edit_remove_rows(RpNode *root, const char *list_path, const guint *rows, guint n_rows)
{
  return map_rows(root, list_path, rows, n_rows, NULL, NULL);
}

RpNode *
rp_edit_duplicate_rows(RpNode *root, const char *list_path, const guint *rows, guint n_rows)
{
  return rp_edit_insert_rows(root, list_path, n_rows > 0 ? rows[n_rows - 1] + 1 : 0,
                             pick_rows(rp_path_lookup(root, list_path), rows, n_rows));
}

RpNode *
rp_edit_move_rows(RpNode *root, const char *list_path, const guint *rows, guint n_rows,
                  guint before, guint *first)
{
  RpNode *list = rp_path_lookup(root, list_path);
  g_autoptr(RpNode) without = rp_edit_remove_rows(root, list_path, rows, n_rows);
  guint position = MIN(before, rp_node_get_length(list));

  for (guint i = 0; i < n_rows && rows[i] < before; i++)
    position--;
  if (first != NULL)
    *first = position;
  return rp_edit_insert_rows(without, list_path, position, pick_rows(list, rows, n_rows));
}

/* Steps of different kinds may use one key for different things, so a value counts only if a
 * file could hold it there. */
static gboolean
fits(const RpField *field, const RpNode *value)
{
  g_autofree char *text = NULL;
  g_autoptr(RpNode) read = NULL;

  if (value == NULL || field->shape != RP_SHAPE_ONE || field->kind == RP_KIND_RECORD)
    return TRUE;
  text = rp_value_format(value);
  read = rp_value_from_text(field, text, NULL);
  return read != NULL && (field->kind == RP_KIND_EXPRESSION || field->kind == RP_KIND_NUMBER ||
                          rp_node_equal(read, value));
}

static RpNode *
set_in_row(RpNode *row, gpointer user_data)
{
  Setting *setting = user_data;
  RpEntry entry = setting->entry;
  const RpType *type = rp_node_get_record_type(row);

  if (type != setting->type) {
    const RpField *field = rp_type_find_field(type, entry.key);

    *setting = (Setting){ entry, type, field != NULL ? fits(field, entry.value) : type->open,
                          field != NULL && rp_edit_is_default(field, entry.value) };
  }
  if (!setting->applies)
    return rp_node_ref(row);
  return rp_node_with(row, entry.key, setting->is_default ? NULL : rp_node_ref(entry.value));
}

RpNode *
rp_edit_set_in_rows(RpNode *root, const char *list_path, const guint *rows, guint n_rows,
                    const char *key, RpNode *value)
{
  RpNode *result =
      map_rows(root, list_path, rows, n_rows, set_in_row, &(Setting){ { key, value } });

  rp_node_unref(value);
  return result;
}

static gboolean
mean_the_same(const RpField *a, const RpField *b)
{
  return a != NULL && b != NULL && a->kind == b->kind && a->refers == b->refers &&
         g_strcmp0(a->unit, b->unit) == 0;
}

static RpNode *
change_variant(RpNode *row, gpointer user_data)
{
  const RpType *variant = user_data;
  RpNode *result;

  if (rp_node_get_record_type(row) == variant)
    return rp_node_ref(row);
  result = rp_edit_new_record(variant);
  for (guint i = 0; i < rp_node_get_length(row); i++) {
    RpEntry entry = { rp_node_get_key(row, i), rp_node_get_nth(row, i) };
    const RpField *field = rp_type_find_field(variant, entry.key);

    if (field != variant->fields &&
        mean_the_same(field, rp_type_find_field(rp_node_get_record_type(row), entry.key))) {
      g_autoptr(RpNode) old = result;

      result = set_in_row(old, &(Setting){ entry });
    }
  }
  return result;
}

RpNode *
rp_edit_change_variant(RpNode *root, const char *list_path, const guint *rows, guint n_rows,
                       const RpType *variant)
{
  return map_rows(root, list_path, rows, n_rows, change_variant, (gpointer)variant);
}
