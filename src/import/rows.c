#include "import/rows.h"

#include <string.h>

#include "import/data-file.h"
#include "model/document/reader.h"
#include "model/document/value.h"
#include "model/fields/titles.h"
#include "model/fields/types.h"
#include "model/json/writer.h"
#include "model/tree/children.h"

static gboolean
would_split(const RpField *field, const char *text)
{
  return field != NULL && field->shape == RP_SHAPE_ONE_OR_LIST &&
         strpbrk(text, RP_VALUE_SEPARATORS) != NULL;
}

/* In a cell, "A, B" is two names and ["A, B"] is one, and a spreadsheet turns 1001 into 1001.0. */
static RpNode *
reread_names(const RpField *field, const RpNode *cell)
{
  const char *text = rp_node_as_text(cell);
  g_autofree char *number = NULL;
  RpNode *value = NULL;

  if (field->refers == RP_NAMES_NONE)
    return NULL;
  if (text == NULL)
    return field->shape == RP_SHAPE_ONE_OR_LIST && rp_node_get_length(cell) == 1
               ? rp_node_ref(rp_node_get_nth(cell, 0))
               : NULL;
  number = rp_spreadsheet_get_whole_number(text);
  if (number != NULL)
    return rp_node_new_text(number);
  if (would_split(field, text))
    rp_value_parse(field, text, &value, NULL);
  return value;
}

static RpNode *
tidy_row(const RpSpreadsheet *table, RpNode *row)
{
  RpNode *tidy = rp_node_ref(row);

  for (guint i = 0; i < rp_node_get_length(row); i++) {
    const char *key = rp_node_get_key(row, i);
    const RpNode *cell = rp_node_get_nth(row, i);
    const RpField *field = rp_type_find_field(rp_node_get_record_type(row), key);
    RpNode *value = field != NULL ? reread_names(field, cell)
                                  : rp_spreadsheet_read_fraction(table, key, rp_node_as_text(cell));

    if (value != NULL) {
      g_autoptr(RpNode) old = tidy;

      tidy = rp_node_with_nth(old, i, value);
    }
  }
  return tidy;
}

static RpNode *
tidy_rows(const RpSpreadsheet *table, const RpNode *rows)
{
  g_autoptr(GArray) tidy = rp_children_new(rp_node_get_length(rows));

  for (guint i = 0; i < rp_node_get_length(rows); i++)
    rp_children_add(tidy, NULL, tidy_row(table, rp_node_get_nth(rows, i)));
  return rp_children_to_list(tidy);
}

/* In a column of names, 1,370 is two of them. */
static gboolean
holds_numbers(const RpType *type, const char *key)
{
  const RpField *field = rp_type_find_titled_field(type, key);

  return field == NULL || g_ascii_strcasecmp(field->key, key) != 0 || field->kind == RP_KIND_INT ||
         field->kind == RP_KIND_NUMBER || field->kind == RP_KIND_EXPRESSION;
}

static gboolean
check_numbers(const RpSpreadsheet *table, const RpType *type, GString *place, GError **error)
{
  for (guint i = 0; table != NULL && i < rp_node_get_length(table->rows); i++) {
    const RpNode *row = rp_node_get_nth(table->rows, i);

    for (guint j = 0; j < rp_node_get_length(row); j++) {
      const char *key = rp_node_get_key(row, j);
      g_autoptr(GError) fault = NULL;

      if (!rp_spreadsheet_check_number(table, key, rp_node_as_text(rp_node_get_nth(row, j)),
                                       &fault) &&
          holds_numbers(type, key)) {
        g_string_printf(place, "/%u/%s", i, key);
        g_propagate_error(error, g_steal_pointer(&fault));
        return FALSE;
      }
    }
  }
  return TRUE;
}

RpNode *
rp_rows_read(const RpType *type, const char *list_key, GBytes *bytes, const char *encoding,
             GError **error)
{
  RpField field = { list_key, RP_KIND_RECORD, .shape = RP_SHAPE_LIST, .type = type };
  g_autoptr(RpDataFile) data = rp_data_file_new(bytes, encoding, type, error);
  const RpSpreadsheet *table = data != NULL ? rp_data_file_get_table(data) : NULL;
  g_autoptr(RpNode) rows = NULL;
  g_autoptr(GString) place = g_string_new(NULL);

  if (data == NULL)
    return NULL;
  if (check_numbers(table, type, place, error))
    rows = rp_read_items(&field, rp_data_file_get_root(data), place, error);
  if (rows == NULL) {
    rp_data_file_prefix_error(data, place->str, error);
    return NULL;
  }
  return table != NULL ? tidy_rows(table, rows) : g_steal_pointer(&rows);
}

RpNode *
rp_rows_parse(const RpType *type, const char *text, GError **error)
{
  g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));

  return rp_rows_read(type, type == &rp_command_type ? "commands" : NULL, bytes, NULL, error);
}

static void
add_column(GPtrArray *columns, GHashTable *seen, const char *key)
{
  if (g_hash_table_add(seen, (gpointer)key))
    g_ptr_array_add(columns, (gpointer)key);
}

/* The type's first key marks the header, so it is there even if no row has it. */
static GPtrArray *
list_columns(const RpNode *list)
{
  GPtrArray *columns = g_ptr_array_new();
  g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);

  for (guint i = 0; i < rp_node_get_length(list); i++) {
    const RpNode *row = rp_node_get_nth(list, i);

    add_column(columns, seen, rp_node_get_record_type(row)->fields[0].key);
    for (guint j = 0; j < rp_node_get_length(row); j++)
      add_column(columns, seen, rp_node_get_key(row, j));
  }
  return columns;
}

static void
append_value(GString *table, const RpNode *row, const char *key)
{
  RpNode *value = rp_node_get(row, key);
  const char *text = rp_node_as_text(value);
  g_autoptr(RpNode) spelled = NULL;
  g_autofree char *json = NULL;

  if (text != NULL && !would_split(rp_type_find_field(rp_node_get_record_type(row), key), text)) {
    rp_spreadsheet_append_cell(table, text, TRUE);
  } else if (value != NULL) {
    rp_node_ref(value);
    spelled = text != NULL ? rp_node_new_list(&value, 1) : value;
    json = rp_json_format_line(spelled);
    rp_spreadsheet_append_cell(table, json, FALSE);
  }
}

char *
rp_rows_to_table(const RpNode *list)
{
  g_autoptr(GPtrArray) columns = list_columns(list);
  GString *table = g_string_new(NULL);

  for (guint i = 0; i < columns->len; i++) {
    rp_spreadsheet_append_cell(table, columns->pdata[i], TRUE);
    g_string_append_c(table, i + 1 < columns->len ? '\t' : '\n');
  }
  for (guint row = 0; row < rp_node_get_length(list); row++) {
    for (guint i = 0; i < columns->len; i++) {
      append_value(table, rp_node_get_nth(list, row), columns->pdata[i]);
      g_string_append_c(table, i + 1 < columns->len ? '\t' : '\n');
    }
  }
  return g_string_free(table, FALSE);
}
