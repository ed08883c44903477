#include "model/json/json.h"

#include <json-glib/json-glib.h>

#include "model/json/scan.h"
#include "model/tree/path.h"

/* The elements of an array before this index wait to be converted with the array itself. */
#define FIRST_TAKEN 8

static gboolean
load(JsonParser *parser, const char *text, gsize size, RpJsonScanMode mode, GError **error)
{
  g_autoptr(GBytes) strict = NULL;
  g_autoptr(GError) fault = NULL;

  if (!rp_input_check_text(text, size, error))
    return FALSE;
  strict = rp_json_scan(size > 0 ? text : "", size, mode, error);
  if (strict == NULL)
    return FALSE;
  return json_parser_load_from_data(parser, g_bytes_get_data(strict, NULL),
                                    (gssize)g_bytes_get_size(strict), &fault) ||
         rp_input_fail(error, "%s", fault->message);
}

/* Below, @lists leads from each JsonArray to a GPtrArray of the nodes taken out of it. */

static RpNode *convert(JsonNode *json, GHashTable *lists);

static RpNode *
convert_array(JsonArray *array, GHashTable *lists)
{
  guint length = json_array_get_length(array);
  g_autofree RpNode **items = g_new(RpNode *, length);
  GPtrArray *taken = length > FIRST_TAKEN ? g_hash_table_lookup(lists, array) : NULL;

  for (guint i = 0; i < length; i++)
    items[i] = i < FIRST_TAKEN ? convert(json_array_get_element(array, i), lists)
                               : g_steal_pointer(&taken->pdata[i - FIRST_TAKEN]);
  if (taken != NULL)
    g_hash_table_remove(lists, array);
  return rp_node_new_list(items, length);
}

static RpNode *
convert_object(JsonObject *object, GHashTable *lists)
{
  g_autofree RpEntry *entries = g_new(RpEntry, json_object_get_size(object));
  guint n_entries = 0;
  JsonObjectIter iter;
  const char *key;
  JsonNode *member;

  json_object_iter_init_ordered(&iter, object);
  while (json_object_iter_next_ordered(&iter, &key, &member))
    entries[n_entries++] = (RpEntry){ g_intern_string(key), convert(member, lists) };
  return rp_node_new_map(entries, n_entries, FALSE);
}

static RpNode *
convert_value(JsonNode *json)
{
  switch (json_node_get_value_type(json)) {
  case G_TYPE_STRING:
    return rp_node_new_text(json_node_get_string(json));
  case G_TYPE_INT64:
    return rp_node_new_int(json_node_get_int(json));
  case G_TYPE_BOOLEAN:
    return rp_node_new_bool(json_node_get_boolean(json));
  default:
    return rp_node_new_plain_number(json_node_get_double(json));
  }
}

static RpNode *
convert(JsonNode *json, GHashTable *lists)
{
  switch (json_node_get_node_type(json)) {
  case JSON_NODE_OBJECT:
    return convert_object(json_node_get_object(json), lists);
  case JSON_NODE_ARRAY:
    return convert_array(json_node_get_array(json), lists);
  case JSON_NODE_VALUE:
    return convert_value(json);
  default:
    return rp_node_new_null();
  }
}

/* json-glib's tree is twenty times the size of its text. Taking each element of a long array out as
 * soon as it is parsed lets the next one use the same memory, while that is still in the
 * processor's cache. */
static void
take_element(JsonParser *parser, JsonArray *array, int index, GHashTable *lists)
{
  JsonNode *element = json_array_get_element(array, index);

  if (index < FIRST_TAKEN)
    return;
  if (index == FIRST_TAKEN)
    g_hash_table_insert(lists, array,
                        g_ptr_array_new_with_free_func((GDestroyNotify)rp_node_unref));
  g_ptr_array_add(g_hash_table_lookup(lists, array), convert(element, lists));
  json_node_init_null(element);
}

static RpNode *
read_text(const char *text, gsize size, RpJsonScanMode mode, GError **error)
{
  g_autoptr(GHashTable) lists =
      g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);
  g_autoptr(JsonParser) parser = json_parser_new();

  g_signal_connect(parser, "array-element", G_CALLBACK(take_element), lists);
  return load(parser, text, size, mode, error) ? convert(json_parser_get_root(parser), lists)
                                               : NULL;
}

RpNode *
rp_json_read(const char *text, gsize size, GError **error)
{
  return read_text(text, size, RP_JSON_SCAN_ONE, error);
}

RpNode *
rp_json_read_loosely(const char *text, gsize size, GError **error)
{
  return read_text(text, size, RP_JSON_SCAN_LOOSE, error);
}

RpNode *
rp_json_read_lines(const char *text, gsize size, GError **error)
{
  return read_text(text, size, RP_JSON_SCAN_MANY, error);
}

guint
rp_json_find_line(const char *text, gsize size, guint nth, const char *path)
{
  g_autofree char *whole_path = g_strdup_printf("/%u%s", nth, path);
  g_auto(GStrv) keys = rp_path_split(whole_path);

  return rp_input_count_lines(text, rp_json_scan_for(text, size, (const char *const *)keys));
}

gboolean
rp_json_has_comments(const char *text, gsize size)
{
  return size > 0 && rp_json_scan_for_comments(text, size);
}
