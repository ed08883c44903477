#include "model/tree/path.h"

#include <string.h>

/* A place on the way down a path: its node, if any, and what the tables say of it. */
typedef struct {
  RpNode *node;
  const RpField *field;
  gboolean is_element;
} Place;

static void
append_key(GString *path, const char *key)
{
  g_string_append_c(path, '/');
  for (const char *c = key; *c != '\0'; c++) {
    if (*c == '~' || *c == '/')
      g_string_append(path, *c == '~' ? "~0" : "~1");
    else
      g_string_append_c(path, *c);
  }
}

static char *
unescape(const char *key)
{
  GString *text = g_string_new(key);

  g_string_replace(text, "~1", "/", 0);
  g_string_replace(text, "~0", "~", 0);
  return g_string_free(text, FALSE);
}

static int
parse_index(const char *key)
{
  guint64 index;

  return g_ascii_string_to_unsigned(key, 10, 0, G_MAXINT, &index, NULL) ? (int)index : -1;
}

char *
rp_path_join(const char *path, ...)
{
  GString *joined = g_string_new(path);
  const char *key;
  va_list keys;

  va_start(keys, path);
  while ((key = va_arg(keys, const char *)) != NULL)
    append_key(joined, key);
  va_end(keys);
  return g_string_free(joined, FALSE);
}

char *
rp_path_index(const char *path, guint index)
{
  return g_strdup_printf("%s/%u", path, index);
}

char *
rp_path_nth(const char *path, const RpNode *node, guint index)
{
  const char *key = rp_node_get_key(node, index);

  return key != NULL ? rp_path_join(path, key, NULL) : rp_path_index(path, index);
}

char *
rp_path_get_parent(const char *path)
{
  const char *slash = strrchr(path, '/');

  return g_strndup(path, slash != NULL ? slash - path : 0);
}

char *
rp_path_truncate(const char *path, guint depth)
{
  const char *end = path;

  for (guint i = 0; i < depth && *end != '\0'; i++)
    end += 1 + strcspn(end + 1, "/");
  return g_strndup(path, end - path);
}

GStrv
rp_path_split(const char *path)
{
  g_auto(GStrv) escaped = g_strsplit(path, "/", -1);
  g_autoptr(GPtrArray) keys = g_ptr_array_new();

  for (guint i = 1; i < g_strv_length(escaped); i++)
    g_ptr_array_add(keys, unescape(escaped[i]));
  g_ptr_array_add(keys, NULL);
  return (GStrv)g_ptr_array_steal(keys, NULL);
}

char *
rp_path_get_leaf(const char *path)
{
  const char *slash = strrchr(path, '/');

  return unescape(slash != NULL ? slash + 1 : "");
}

gboolean
rp_path_is_within(const char *path, const char *ancestor)
{
  gsize length = strlen(ancestor);

  return g_str_has_prefix(path, ancestor) && (path[length] == '\0' || path[length] == '/');
}

int
rp_path_get_row(const char *path, const char *list_path)
{
  g_autofree char *below = NULL;

  if (!rp_path_is_within(path, list_path))
    return -1;
  below = rp_path_truncate(path + strlen(list_path), 1);
  return below[0] != '\0' ? parse_index(below + 1) : -1;
}

int
rp_path_find_row(const char *path, const char *list_path, const RpNode *rows)
{
  g_auto(GStrv) keys = NULL;

  if (rp_node_get_kind(rows) != RP_NODE_MAP || !rp_path_is_within(path, list_path))
    return rp_path_get_row(path, list_path);
  keys = rp_path_split(path + strlen(list_path));
  return keys[0] != NULL ? rp_node_find_key(rows, keys[0]) : -1;
}

static gboolean
is_collection(Place place)
{
  return place.field != NULL && place.field->shape != RP_SHAPE_ONE && !place.is_element;
}

static Place
descend(Place place, const char *key)
{
  const RpType *type = rp_node_get_record_type(place.node);
  gboolean is_list = rp_node_get_kind(place.node) == RP_NODE_LIST;
  RpNode *child =
      is_list ? rp_node_get_nth(place.node, parse_index(key)) : rp_node_get(place.node, key);

  if (is_collection(place))
    return (Place){ child, place.field, TRUE };
  if (type == NULL && place.field != NULL)
    type = place.field->type;
  return (Place){ child, type != NULL ? rp_type_find_field(type, key) : NULL, FALSE };
}

static Place
find_place(RpNode *root, const char *path)
{
  g_auto(GStrv) keys = rp_path_split(path);
  Place place = { .node = root };

  for (char **key = keys; *key != NULL; key++)
    place = descend(place, *key);
  return place;
}

RpNode *
rp_path_lookup(RpNode *root, const char *path)
{
  return find_place(root, path).node;
}

const RpField *
rp_path_get_field(RpNode *root, const char *path, gboolean *is_element)
{
  Place place = find_place(root, path);

  if (is_element != NULL)
    *is_element = place.is_element;
  return place.field;
}

/* The node at @place to edit a child of: what is there, or the empty form of an omitted field. */
static RpNode *
ref_container(Place place)
{
  if (place.node != NULL)
    return rp_node_get_kind(place.node) >= RP_NODE_LIST ? rp_node_ref(place.node) : NULL;
  if (place.field == NULL || place.is_element)
    return NULL;
  return is_collection(place) || place.field->kind == RP_KIND_RECORD
             ? rp_node_new_empty(place.field)
             : NULL;
}

static RpNode *
with_child(RpNode *container, const char *key, RpNode *child)
{
  guint index = parse_index(key);

  if (rp_node_get_kind(container) != RP_NODE_LIST)
    return rp_node_with(container, key, child);
  return rp_node_splice(container, index, index < rp_node_get_length(container), &child,
                        child != NULL);
}

static gboolean
is_empty_collection(Place place, const RpNode *node)
{
  return is_collection(place) && rp_node_get_kind(node) >= RP_NODE_LIST &&
         rp_node_get_length(node) == 0;
}

/* Sets @result to what stands at @place after the edit. Fails if the keys lead nowhere. */
static gboolean
replace(Place place, char **keys, RpNode *value, RpNode **result)
{
  g_autoptr(RpNode) container = ref_container(place);
  RpNode *child = NULL;

  if (*keys == NULL) {
    *result = rp_node_ref(value);
  } else {
    if (container == NULL || (place.node == NULL && value == NULL))
      return FALSE;
    if (rp_node_get_kind(container) == RP_NODE_LIST &&
        (guint)parse_index(*keys) > rp_node_get_length(container))
      return FALSE;
    place.node = container;
    if (!replace(descend(place, *keys), keys + 1, value, &child))
      return FALSE;
    *result = with_child(container, *keys, child);
  }
  if (is_empty_collection(place, *result))
    g_clear_pointer(result, rp_node_unref);
  return TRUE;
}

RpNode *
rp_path_replace(RpNode *root, const char *path, RpNode *value)
{
  g_auto(GStrv) keys = rp_path_split(path);
  RpNode *result = NULL;

  if (!replace((Place){ .node = root }, keys, value, &result))
    result = rp_node_ref(root);
  rp_node_unref(value);
  return result;
}
