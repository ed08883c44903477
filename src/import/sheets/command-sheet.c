#include "import/sheets/command-sheet.h"

#include <glib/gi18n.h>
#include <string.h>

#include "model/document/reader.h"
#include "model/fields/types.h"
#include "model/json/json.h"
#include "model/tree/children.h"
#include "model/tree/path.h"

/* What no single value can say, such as several results, is written in JSON. */
static RpNode *
read_cell(const RpMappedSheet *table, guint row, const RpMappedColumn *column, GError **error)
{
  static const RpField own_number = { .kind = RP_KIND_NUMBER }, own_text = { .kind = RP_KIND_TEXT };
  const RpBookCell *cell = rp_worksheet_get(table->sheet, row, column->index);
  const RpField *field = rp_type_find_field(&rp_command_type, column->target);
  RpNode *json =
      strchr("[{", *cell->text) != NULL ? rp_json_read(cell->text, strlen(cell->text), NULL) : NULL;
  gboolean is_fraction = cell->content == RP_CONTENT_NUMBER && strchr(cell->text, '.') != NULL;
  g_autoptr(RpNode) own = NULL;

  if (json != NULL)
    return json;
  if (field != NULL)
    return rp_mapped_sheet_read(table, row, column, field, error);
  if (!is_fraction && !cell->is_percentage && column->scale == 0)
    return rp_mapped_sheet_read(table, row, column, &own_text, error);
  own = rp_mapped_sheet_read(table, row, column, &own_number, error);
  return own != NULL ? rp_node_new_plain_number(rp_node_as_number(own)) : NULL;
}

static void
blame_place(const RpMappedSheet *table, guint row, const char *place, GError **error)
{
  g_auto(GStrv) keys = rp_path_split(place);
  const RpMappedColumn *column;

  for (guint i = 0; (column = rp_mapped_sheet_get_column(table, row, i)) != NULL; i++) {
    if (g_strcmp0(column->target, keys[0]) == 0)
      break;
  }
  rp_mapped_sheet_blame(table, row, column != NULL ? column : &table->key, error);
}

static RpNode *
read_command(const RpMappedSheet *table, guint row, GError **error)
{
  g_autoptr(GArray) members = rp_children_new(0);
  g_autoptr(GString) place = g_string_new(NULL);
  g_autoptr(RpNode) plain = NULL;
  const RpMappedColumn *column;
  RpNode *command;

  for (guint i = 0; (column = rp_mapped_sheet_get_column(table, row, i)) != NULL; i++) {
    if (*rp_worksheet_get(table->sheet, row, column->index)->text != '\0' &&
        !rp_children_add(members, g_intern_string(column->target),
                         read_cell(table, row, column, error)))
      return NULL;
  }
  plain = rp_children_to_map(members, FALSE);
  command = rp_read_record(&rp_command_type, plain, RP_FORMAT_VERSION, place, error);
  if (command == NULL)
    blame_place(table, row, place->str, error);
  return command;
}

RpNode *
rp_command_sheet_read(const RpMappedSheet *table, GError **error)
{
  g_autoptr(GArray) commands = rp_children_new(table->rows->len);

  for (guint i = 0; i < table->rows->len; i++) {
    if (!rp_children_add(commands, NULL,
                         read_command(table, g_array_index(table->rows, guint, i), error)))
      return NULL;
  }
  return rp_children_to_list(commands);
}

RpNode *
rp_command_sheet_find(const RpWorkbook *book, GError **error)
{
  for (guint i = 0; i < book->sheets->len; i++) {
    const RpWorksheet *sheet = book->sheets->pdata[i];
    g_autoptr(RpNode) mapping = rp_mapping_complete(&(RpMappingClues){ book }, sheet, NULL);
    g_autoptr(RpMappedSheet) table = NULL;

    if (rp_mapping_get_row_type(mapping) != &rp_command_type)
      continue;
    table = rp_mapped_sheet_new(sheet, mapping, error);
    return table != NULL ? rp_command_sheet_read(table, error) : NULL;
  }
  rp_input_fail(error, _("No sheet has a column called “%s”"), rp_command_type.fields[0].key);
  return NULL;
}
