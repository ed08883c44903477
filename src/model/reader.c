#include "model/reader.h"

#include <glib/gi18n.h>
#include <string.h>

#include "model/children.h"
#include "model/path.h"
#include "model/value.h"

static RpNode *
fail_at_key(GString *place, const char *key)
{
  g_autofree char *step = rp_path_join("", key, NULL);

  g_string_prepend(place, step);
  return NULL;
}

static RpNode *
fail_at_index(GString *place, guint index)
{
  g_autofree char *step = rp_path_index("", index);

  g_string_prepend(place, step);
  return NULL;
}

static const char *
get_text(JsonNode *json)
{
  return JSON_NODE_HOLDS_VALUE(json) ? json_node_get_string(json) : NULL;
}

static RpNode *
read_scalar(const RpField *field, JsonNode *json, GError **error)
{
  switch (json_node_get_value_type(json)) {
  case G_TYPE_STRING:
    return rp_value_from_text(field, json_node_get_string(json), error);
  case G_TYPE_INT64:
    return rp_value_from_int(field, json_node_get_int(json), error);
  case G_TYPE_DOUBLE:
    return rp_value_from_number(field, json_node_get_double(json), error);
  case G_TYPE_BOOLEAN:
    if (field->kind == RP_KIND_BOOL || field->kind == RP_KIND_EXPRESSION)
      return rp_value_from_int(field, json_node_get_boolean(json), error);
    return rp_value_fail(field, error);
  default:
    return rp_value_fail(field, error);
  }
}

static const RpField any_int = { .kind = RP_KIND_INT };

static RpNode *
read_point(const RpField *field, JsonArray *array, GError **error)
{
  g_autoptr(RpNode) x = NULL;
  g_autoptr(RpNode) y = NULL;

  if (json_array_get_length(array) == 2) {
    x = read_scalar(&any_int, json_array_get_element(array, 0), NULL);
    y = read_scalar(&any_int, json_array_get_element(array, 1), NULL);
  }
  if (x == NULL || y == NULL)
    return rp_value_fail(field, error);
  return rp_value_from_point(field, rp_node_as_int(x), rp_node_as_int(y), error);
}

static RpNode *
read_unknown_scalar(JsonNode *json)
{
  RpNode *whole;

  if (JSON_NODE_HOLDS_NULL(json))
    return rp_node_new_null();
  if (get_text(json) != NULL)
    return rp_node_new_text(get_text(json));
  if (json_node_get_value_type(json) == G_TYPE_BOOLEAN)
    return rp_node_new_bool(json_node_get_boolean(json));
  whole = read_scalar(&any_int, json, NULL);
  return whole != NULL ? whole : rp_node_new_number(json_node_get_double(json));
}

/* A NULL @field, here and below, stands for what no table describes. */
RpNode *
rp_read_item(const RpField *field, JsonNode *json, GString *place, GError **error)
{
  if (field == NULL)
    return rp_read_unknown(json);
  if (field->kind == RP_KIND_RECORD)
    return rp_read_record(field->type, json, place, error);
  if (field->kind == RP_KIND_POINT && JSON_NODE_HOLDS_ARRAY(json))
    return read_point(field, json_node_get_array(json), error);
  return read_scalar(field, json, error);
}

static gboolean
read_array(const RpField *field, JsonArray *array, GArray *items, GString *place, GError **error)
{
  for (guint i = 0; i < json_array_get_length(array); i++) {
    JsonNode *element = json_array_get_element(array, i);

    if (!rp_children_add(items, NULL, rp_read_item(field, element, place, error))) {
      fail_at_index(place, i);
      return FALSE;
    }
  }
  return TRUE;
}

static RpNode *
read_list(const RpField *field, JsonArray *array, GString *place, GError **error)
{
  g_autoptr(GArray) items = rp_children_new(json_array_get_length(array));

  return read_array(field, array, items, place, error) ? rp_children_to_list(items) : NULL;
}

static RpNode *
read_map(const RpField *field, JsonObject *object, GString *place, GError **error)
{
  g_autoptr(GArray) entries = rp_children_new(json_object_get_size(object));
  JsonObjectIter iter;
  const char *key;
  JsonNode *member;

  json_object_iter_init_ordered(&iter, object);
  while (json_object_iter_next_ordered(&iter, &key, &member)) {
    if (!rp_children_add(entries, g_intern_string(key), rp_read_item(field, member, place, error)))
      return fail_at_key(place, key);
  }
  return rp_children_to_map(entries, field != NULL && field->shape == RP_SHAPE_SORTED_MAP);
}

RpNode *
rp_read_unknown(JsonNode *json)
{
  if (JSON_NODE_HOLDS_OBJECT(json))
    return read_map(NULL, json_node_get_object(json), NULL, NULL);
  if (JSON_NODE_HOLDS_ARRAY(json))
    return read_list(NULL, json_node_get_array(json), NULL, NULL);
  return read_unknown_scalar(json);
}

/* Reads the whole of @field: its list or map, if it has one. */
static RpNode *
read_field(const RpField *field, JsonNode *json, GString *place, GError **error)
{
  gboolean takes_list = field->shape == RP_SHAPE_LIST || field->shape == RP_SHAPE_ONE_OR_LIST;

  if (takes_list && JSON_NODE_HOLDS_ARRAY(json))
    return read_list(field, json_node_get_array(json), place, error);
  if (rp_field_is_map(field) && JSON_NODE_HOLDS_OBJECT(json))
    return read_map(field, json_node_get_object(json), place, error);
  if (field->shape == RP_SHAPE_ONE || field->shape == RP_SHAPE_ONE_OR_LIST)
    return rp_read_item(field, json, place, error);
  rp_input_fail(error, "%s",
                takes_list ? _("This must be a list, in [ ]")
                           : _("This must be an object, in { }"));
  return NULL;
}

static gboolean
is_same_key(const char *typed, const char *key)
{
  gsize length = strlen(key);

  typed += strspn(typed, " \t");
  return g_ascii_strncasecmp(typed, key, length) == 0 &&
         typed[length + strspn(typed + length, " \t")] == '\0';
}

/* The row of @type that @key means when case and the spaces around it are ignored, or NULL. */
static const RpField *
find_field_loosely(const RpType *type, const char *key)
{
  const RpField *exact = rp_type_find_field(type, key);

  for (const RpField *field = type->fields; exact == NULL && field->key != NULL; field++) {
    if (is_same_key(key, field->key))
      return field;
  }
  return exact;
}

/* The key of @object that means @wanted, or NULL. */
static const char *
find_key(JsonObject *object, const char *wanted)
{
  JsonObjectIter iter;
  const char *key;

  json_object_iter_init_ordered(&iter, object);
  while (json_object_iter_next_ordered(&iter, &key, NULL)) {
    if (is_same_key(key, wanted))
      return key;
  }
  return NULL;
}

static const RpType *
choose_variant(const RpType *type, JsonObject *object, GError **error)
{
  const char *key = find_key(object, type->fields[0].key);
  const char *name = key != NULL ? get_text(json_object_get_member(object, key)) : NULL;
  const RpType *variant = rp_type_find_variant(type, name);

  if (name == NULL)
    rp_input_fail(error, _("The key “%s” must say what kind this is"), type->fields[0].key);
  else if (variant == NULL)
    rp_input_fail(error, _("“%s” is not a kind of step"), name);
  return variant;
}

/* Exporters write null or "" for what a row does not have. */
static gboolean
is_left_out(const RpField *field, JsonNode *json)
{
  return JSON_NODE_HOLDS_NULL(json) ||
         (field->kind != RP_KIND_TEXT && g_strcmp0(get_text(json), "") == 0);
}

static gboolean
add_once(GArray *entries, const char *key, RpNode *value, GError **error)
{
  for (guint i = 0; value != NULL && i < entries->len; i++) {
    if (g_array_index(entries, RpEntry, i).key == key) {
      rp_node_unref(value);
      return rp_input_fail(error, _("The key “%s” is repeated"), key);
    }
  }
  return rp_children_add(entries, key, value);
}

/* Expressions read a command's own keys, so "310" there is a number like any other amount. */
static gboolean
add_users_key(GArray *entries, const char *key, JsonNode *json, GError **error)
{
  g_autofree char *trimmed = g_strstrip(g_strdup(key));
  RpNode *value = get_text(json) != NULL ? rp_value_guess(get_text(json)) : rp_read_unknown(json);

  return add_once(entries, g_intern_string(trimmed), value, error);
}

static gboolean
add_member(GArray *entries, const RpType *type, const char *key, JsonNode *json, GString *place,
           GError **error)
{
  const RpField *field = find_field_loosely(type, key);

  if (field == NULL && type->open)
    return add_users_key(entries, key, json, error);
  if (field == NULL)
    return rp_children_add(entries, g_intern_string(key), rp_read_unknown(json));
  return is_left_out(field, json) ||
         add_once(entries, field->key, read_field(field, json, place, error), error);
}

static RpNode *
read_members(const RpType *type, JsonObject *object, GString *place, GError **error)
{
  g_autoptr(GArray) entries = rp_children_new(json_object_get_size(object));
  JsonObjectIter iter;
  const char *key;
  JsonNode *member;

  json_object_iter_init_ordered(&iter, object);
  while (json_object_iter_next_ordered(&iter, &key, &member)) {
    if (!add_member(entries, type, key, member, place, error))
      return fail_at_key(place, key);
  }
  return rp_children_to_record(entries, type);
}

RpNode *
rp_read_record(const RpType *type, JsonNode *json, GString *place, GError **error)
{
  JsonObject *object = JSON_NODE_HOLDS_OBJECT(json) ? json_node_get_object(json) : NULL;

  if (object == NULL)
    return rp_value_fail(&(RpField){ .kind = RP_KIND_RECORD }, error);
  if (json_object_get_size(object) > RP_READER_MAX_KEYS) {
    g_set_error(error, RP_INPUT_ERROR, RP_INPUT_ERROR_LIMIT,
                _("This has more keys than the limit of %d"), RP_READER_MAX_KEYS);
    return NULL;
  }
  if (type->variants != NULL)
    type = choose_variant(type, object, error);
  return type != NULL ? read_members(type, object, place, error) : NULL;
}

gboolean
rp_read_items(const RpField *field, JsonNode *json, GArray *items, GString *place, GError **error)
{
  JsonObject *object = JSON_NODE_HOLDS_OBJECT(json) ? json_node_get_object(json) : NULL;
  const char *key = object != NULL && field->key != NULL ? find_key(object, field->key) : NULL;

  if (JSON_NODE_HOLDS_ARRAY(json))
    return read_array(field, json_node_get_array(json), items, place, error);
  if (key == NULL || !JSON_NODE_HOLDS_ARRAY(json_object_get_member(object, key)))
    return rp_children_add(items, NULL, rp_read_item(field, json, place, error));
  if (rp_read_items(field, json_object_get_member(object, key), items, place, error))
    return TRUE;
  fail_at_key(place, key);
  return FALSE;
}
