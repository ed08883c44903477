#include "model/editing/edits.h"

#include <string.h>

#include "model/document/built-in-moves.h"
#include "model/document/built-ins.h"
#include "model/document/name.h"
#include "model/document/value.h"
#include "model/fields/types.h"
#include "model/tree/children.h"

RpNode *
rp_edit_new_record(const RpType *type)
{
  if (type->variants != NULL)
    type = type->variants[0];
  if (type->group != NULL)
    return rp_node_build(type, type->fields[0].key, rp_node_new_text(type->name), NULL);
  return rp_node_new_record(type, NULL, 0);
}

static double
clamp_to_range(const RpField *field, double value)
{
  return field->min == field->max ? value : CLAMP(value, field->min, field->max);
}

RpNode *
rp_edit_new_value(const RpField *field)
{
  if (field->fallback_text != NULL)
    return rp_node_new_text(field->fallback_text);
  switch (field->kind) {
  case RP_KIND_BOOL:
    return rp_node_new_bool(field->fallback != 0);
  case RP_KIND_INT:
  case RP_KIND_EXPRESSION:
  case RP_KIND_CURVE:
    return rp_node_new_int((gint64)clamp_to_range(field, field->fallback));
  case RP_KIND_NUMBER:
    return rp_node_new_number(clamp_to_range(field, field->fallback));
  case RP_KIND_POINT:
    return rp_node_new_point((int)clamp_to_range(field, field->fallback_point[0]),
                             (int)clamp_to_range(field, field->fallback_point[1]));
  case RP_KIND_RECORD:
    return rp_edit_new_record(field->type);
  case RP_KIND_CHOICE:
    return rp_node_new_text(field->choices[0].key);
  default:
    return rp_node_new_text(field->kind == RP_KIND_COLOR ? "#ffffff" : "");
  }
}

RpNode *
rp_edit_get_default(const RpField *field)
{
  if (field->shape != RP_SHAPE_ONE || field->kind == RP_KIND_RECORD || field->optional ||
      field->required)
    return NULL;
  return rp_edit_new_value(field);
}

gboolean
rp_edit_is_default(const RpField *field, const RpNode *value)
{
  g_autoptr(RpNode) fallback = NULL;

  if (value == NULL)
    return TRUE;
  if (field->shape != RP_SHAPE_ONE || (field->kind == RP_KIND_RECORD && !field->optional))
    return rp_node_get_kind(value) >= RP_NODE_LIST && rp_node_get_length(value) == 0;
  fallback = rp_edit_get_default(field);
  if (fallback != NULL && field->kind == RP_KIND_NUMBER)
    return rp_node_as_number(value) == rp_node_as_number(fallback);
  return rp_node_equal(value, fallback);
}

static gboolean
is_number_taken(const RpNode *map, const char *stem, guint number)
{
  g_autofree char *name = g_strdup_printf("%s-%u", stem, number);

  return rp_node_find_key(map, name) >= 0;
}

/* A free number that follows a taken one. Hundreds may be in use, so it is found by halving. */
static guint
find_free_number(const RpNode *map, const char *stem)
{
  guint taken = 1, vacant = 2;

  for (; is_number_taken(map, stem, vacant); vacant = 2 * taken - 1)
    taken = vacant;
  while (vacant - taken > 1) {
    guint middle = taken + (vacant - taken) / 2;

    if (is_number_taken(map, stem, middle))
      taken = middle;
    else
      vacant = middle;
  }
  return vacant;
}

char *
rp_edit_make_unique_name(const RpNode *map, const char *text)
{
  g_autofree char *wanted = rp_name_from_text(text);
  const char *dash = strrchr(wanted, '-');
  gboolean is_numbered =
      dash != NULL && g_ascii_string_to_unsigned(dash + 1, 10, 0, G_MAXUINT, NULL, NULL);
  g_autofree char *stem = is_numbered ? g_strndup(wanted, dash - wanted) : g_strdup(wanted);

  if (rp_node_find_key(map, wanted) < 0)
    return g_steal_pointer(&wanted);
  return g_strdup_printf("%s-%u", stem, find_free_number(map, stem));
}

RpNode *
rp_edit_set(RpNode *root, const char *path, RpNode *value)
{
  gboolean is_element;
  const RpField *field = rp_path_get_field(root, path, &is_element);

  if (field != NULL && !is_element && rp_edit_is_default(field, value))
    g_clear_pointer(&value, rp_node_unref);
  return rp_path_replace(root, path, value);
}

void
rp_record_put(RpNode **record, const char *key, RpNode *value)
{
  g_autoptr(RpNode) old = *record;
  const RpType *type = rp_node_get_record_type(old);

  if (type != NULL && value != NULL && rp_edit_is_default(rp_type_find_field(type, key), value))
    g_clear_pointer(&value, rp_node_unref);
  *record = rp_node_with(old, key, value);
}

void
rp_record_put_at(RpNode **record, const char *path, RpNode *value)
{
  g_autoptr(RpNode) old = *record;

  *record = rp_edit_set(old, path, value);
}

static RpNode *
new_map_of(const char *key, RpNode *value)
{
  return rp_node_new_map(&(RpEntry){ key, value }, 1, FALSE);
}

/* Two actors who face each other, cast from the project's first characters. */
static RpNode *
new_cast(RpNode *root)
{
  static const char *const sides[] = { "left", "right" };
  RpNode *characters = rp_node_get(root, "characters");
  guint count = rp_node_get_length(characters);
  g_autoptr(GArray) cast = rp_children_new(G_N_ELEMENTS(sides));

  for (guint i = 0; i < G_N_ELEMENTS(sides); i++) {
    const char *character = count > 0 ? rp_node_get_key(characters, i % count) : NULL;

    rp_children_add(cast, count > 1 ? character : sides[i],
                    rp_node_build(&rp_cast_type, "character",
                                  character != NULL ? rp_node_new_text(character) : NULL, "side",
                                  rp_node_new_text(sides[i]), NULL));
  }
  return rp_children_to_map(cast, FALSE);
}

/* A new thing shows something at once, so that there is something to change. */
static RpNode *
new_thing(RpNode *root, const RpField *field)
{
  const RpType *type = field->type;

  if (type == &rp_move_type)
    return rp_node_ref(rp_node_get(rp_built_in_moves_get(), "attack"));
  if (type == &rp_emitter_type)
    return rp_node_ref(rp_node_get(rp_built_ins_get(RP_NAMES_EMITTER), "sparks"));
  if (type == &rp_skin_type)
    return rp_node_ref(rp_node_get(rp_built_ins_get(RP_NAMES_SKIN), "classic"));
  if (type == &rp_machine_type)
    return rp_node_build(type, "states", new_map_of("idle", rp_edit_new_record(&rp_state_type)),
                         NULL);
  if (type == &rp_character_type)
    return rp_node_build(type, "stats", new_map_of("hp", rp_node_new_int(100)), NULL);
  if (type == &rp_battle_type)
    return rp_node_build(type, "cast", new_cast(root), NULL);
  if (field->refers == RP_NAMES_MOVE)
    return rp_node_new_text("attack");
  return rp_edit_new_value(field);
}

RpNode *
rp_edit_add(RpNode *root, const char *map_path, const char *name, RpNode *value, char **new_path)
{
  const RpField *field = rp_path_get_field(root, map_path, NULL);
  g_autofree char *unique = NULL;
  g_autofree char *path = NULL;

  g_return_val_if_fail(field != NULL && rp_field_is_map(field), NULL);

  if (name == NULL)
    name = field->type != NULL ? field->type->name : "new";
  unique = rp_edit_make_unique_name(rp_path_lookup(root, map_path), name);
  path = rp_path_join(map_path, unique, NULL);
  if (new_path != NULL)
    *new_path = g_strdup(path);
  return rp_path_replace(root, path, value != NULL ? value : new_thing(root, field));
}

RpNode *
rp_edit_duplicate(RpNode *root, const char *path, char **new_path)
{
  g_autofree char *map_path = rp_path_get_parent(path);
  g_autofree char *name = rp_path_get_leaf(path);
  RpNode *original = rp_path_lookup(root, path);
  gboolean has_id = rp_node_get_kind(original) == RP_NODE_RECORD && rp_node_get(original, "id");

  /* A server's id can mean only one thing, so it stays with the original. */
  return rp_edit_add(root, map_path, name,
                     has_id ? rp_node_with(original, "id", NULL) : rp_node_ref(original), new_path);
}

/* Rows. Each edit takes one pass over its list. */

typedef RpNode *(*RowFunc)(RpNode *row, gpointer user_data);

/* A value for many rows, and what it comes to in those of the type that was met last. */
typedef struct {
  RpEntry entry;
  const RpType *type;
  gboolean applies;
  gboolean is_default;
} Setting;

/* A new list or map of those @rows of @list. */
static RpNode *
pick_rows(const RpNode *list, const guint *rows, guint n_rows)
{
  g_autoptr(GArray) picked = rp_children_new(n_rows);

  for (guint i = 0; i < n_rows; i++)
    rp_children_add(picked, rp_node_get_key(list, rows[i]),
                    rp_node_ref(rp_node_get_nth(list, rows[i])));
  return list != NULL ? rp_children_to_like(picked, list) : rp_children_to_list(picked);
}

static RpNode *
splice_map(RpNode *map, guint position, const RpNode *items)
{
  g_autoptr(GArray) entries = rp_children_copy(map, position);
  g_autoptr(RpNode) taken = map != NULL ? rp_node_ref(map) : rp_node_new_like(items, NULL, 0);

  for (guint i = 0; i < rp_node_get_length(items); i++) {
    g_autofree char *name = rp_edit_make_unique_name(taken, rp_node_get_key(items, i));

    rp_record_put(&taken, name, rp_node_new_null());
    rp_children_add(entries, g_intern_string(name), rp_node_ref(rp_node_get_nth(items, i)));
  }
  for (guint i = position; i < rp_node_get_length(map); i++)
    rp_children_add(entries, rp_node_get_key(map, i), rp_node_ref(rp_node_get_nth(map, i)));
  return rp_children_to_like(entries, taken);
}

RpNode *
rp_edit_insert_rows(RpNode *root, const char *list_path, guint position, RpNode *items)
{
  RpNode *list = rp_path_lookup(root, list_path);
  guint count = rp_node_get_length(items);
  g_autofree RpNode **inserted = g_new(RpNode *, count);
  g_autoptr(RpNode) owned = items;

  position = MIN(position, rp_node_get_length(list));
  if (rp_node_get_kind(items) == RP_NODE_MAP)
    return rp_path_replace(root, list_path, splice_map(list, position, owned));
  for (guint i = 0; i < count; i++)
    inserted[i] = rp_node_ref(rp_node_get_nth(owned, i));
  return rp_path_replace(root, list_path, rp_node_splice(list, position, 0, inserted, count));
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
      rp_children_add(items, rp_node_get_key(list, i), rp_node_ref(rp_node_get_nth(list, i)));
    else if (func != NULL)
      rp_children_add(items, rp_node_get_key(list, i), func(rp_node_get_nth(list, i), user_data));
  }
  return rp_path_replace(root, list_path, list != NULL ? rp_children_to_like(items, list) : NULL);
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

  if (entry.key[0] == '/')
    return rp_edit_set(row, entry.key, rp_node_ref(entry.value));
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
