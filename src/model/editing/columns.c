#include "model/editing/columns.h"

#include <glib/gi18n.h>
#include <string.h>

#include "model/fields/titles.h"
#include "model/fields/types.h"
#include "model/tree/path.h"

static gboolean
is_stats(const RpField *field)
{
  return g_str_equal(field->key, "stats");
}

static void
add_key(GArray *columns, GHashTable *seen, const RpField *field, const char *key)
{
  if (g_hash_table_add(seen, (gpointer)key))
    g_array_append_vals(columns, &(RpDataColumn){ field, g_intern_string(key) }, 1);
}

static void
add_keys(GArray *columns, const RpField *field, const RpNode *things)
{
  g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);

  if (is_stats(field))
    add_key(columns, seen, field, "hp");
  for (guint i = 0; i < rp_node_get_length(things); i++) {
    const RpNode *map = rp_node_get(rp_node_get_nth(things, i), field->key);

    for (guint j = 0; j < rp_node_get_length(map); j++)
      add_key(columns, seen, field, rp_node_get_key(map, j));
  }
}

static gboolean
is_plain(const RpField *field)
{
  return field != NULL && field->kind != RP_KIND_RECORD && field->shape != RP_SHAPE_LIST;
}

GArray *
rp_columns_list(const RpType *type, const RpNode *things)
{
  GArray *columns = g_array_new(FALSE, FALSE, sizeof(RpDataColumn));

  for (const RpField *field = type->fields; field->key != NULL; field++) {
    if (is_plain(field) && rp_field_is_map(field))
      add_keys(columns, field, things);
    else if (is_plain(field))
      g_array_append_vals(columns, &(RpDataColumn){ field }, 1);
  }
  return columns;
}

static gboolean
find_in_map(const RpType *type, const char *title, RpDataColumn *column)
{
  gsize length = strcspn(title, ".:");
  g_autofree char *head = g_strstrip(g_strndup(title, length));
  g_autofree char *key = g_strstrip(g_strdup(title + length + (title[length] != '\0')));
  const RpField *field = rp_type_find_titled_field(type, head);

  if (*key == '\0' || !is_plain(field) || !rp_field_is_map(field))
    return FALSE;
  *column = (RpDataColumn){ field, g_intern_string(key) };
  return TRUE;
}

gboolean
rp_column_find(const RpType *type, const char *title, RpDataColumn *column)
{
  const RpField *field = rp_type_find_titled_field(type, title);
  g_autofree char *stat = NULL;

  if (field != NULL) {
    *column = (RpDataColumn){ field };
    return is_plain(field) && !rp_field_is_map(field);
  }
  if (find_in_map(type, title, column))
    return TRUE;
  stat = g_ascii_strdown(title, -1);
  *column = (RpDataColumn){ rp_type_find_field(type, "stats"), g_intern_string(stat) };
  return column->field != NULL && *stat != '\0';
}

char *
rp_column_get_path(const RpDataColumn *column)
{
  return rp_path_join("", column->field->key, column->key, NULL);
}

/* A stat goes by its bare key, unless that would be read as something else. */
static gboolean
is_bare(const RpDataColumn *column)
{
  RpDataColumn found;

  return column->key != NULL && is_stats(column->field) && !g_str_equal(column->key, "name") &&
         rp_column_find(&rp_character_type, column->key, &found) && found.key == column->key;
}

char *
rp_column_get_name(const RpDataColumn *column)
{
  return is_bare(column) ? g_strdup(column->key)
                         : g_strjoin(".", column->field->key, column->key, NULL);
}

char *
rp_column_get_title(const RpDataColumn *column)
{
  return is_bare(column) ? g_strdup(column->key)
                         : g_strjoin(": ", _(column->field->label), column->key, NULL);
}

RpNode *
rp_column_get_value(const RpDataColumn *column, const RpNode *thing)
{
  RpNode *value = rp_node_get(thing, column->field->key);

  return column->key != NULL ? rp_node_get(value, column->key) : value;
}
