#include "import/sheets/mapped-sheet.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "import/sheets/vocabulary.h"
#include "import/spreadsheet.h"
#include "model/document/value.h"
#include "model/fields/expression.h"
#include "model/fields/types.h"

void
rp_mapped_sheet_free(RpMappedSheet *self)
{
  g_array_unref(self->columns);
  g_array_unref(self->rows);
  g_free(self);
}

gboolean
rp_mapped_sheet_blame(const RpMappedSheet *self, guint row, const RpMappedColumn *column,
                      GError **error)
{
  g_autofree char *place =
      rp_worksheet_describe_place(self->sheet, row, column->index, column->title);

  g_prefix_error(error, "%s: ", place);
  return FALSE;
}

const RpMappedColumn *
rp_mapped_sheet_get_column(const RpMappedSheet *self, guint row, guint position)
{
  const RpMappedColumn *column = position < self->columns->len
                                     ? &g_array_index(self->columns, RpMappedColumn, position)
                                     : NULL;

  return column != NULL && column->index < rp_worksheet_count_columns(self->sheet, row) ? column
                                                                                        : NULL;
}

/* Columns */

static gboolean
add_column(RpMappedSheet *self, const RpNode *mapping, guint index, GHashTable *titles,
           GError **error)
{
  const RpBookCell *cell = rp_worksheet_get(self->sheet, self->header, index);
  const RpNode *entry =
      rp_node_get_nth(rp_node_get(mapping, "columns"), rp_mapping_find_column(mapping, cell->text));
  RpMappedColumn column = { index, cell->text, rp_node_as_text(rp_node_get(entry, "to")),
                            rp_node_as_int(rp_node_get(entry, "scale")) };
  gboolean gathers = self->type == &rp_character_type && g_strcmp0(column.target, RP_TO_RULES) == 0;

  if (column.target == NULL || (cell->joins_left && !gathers))
    return TRUE;
  if (!gathers && g_hash_table_contains(titles, column.target)) {
    rp_input_fail(error, _("The column “%s” already goes to “%s”"),
                  (const char *)g_hash_table_lookup(titles, column.target), column.target);
    return rp_mapped_sheet_blame(self, self->header, &column, error);
  }
  g_hash_table_insert(titles, (gpointer)column.target, (gpointer)column.title);
  g_array_append_val(self->columns, column);
  if (g_str_equal(column.target, rp_mapping_get_key_target(self->type)))
    self->key = column;
  return TRUE;
}

static gboolean
add_columns(RpMappedSheet *self, const RpNode *mapping, GError **error)
{
  g_autoptr(GHashTable) titles = g_hash_table_new(g_str_hash, g_str_equal);
  guint width = rp_worksheet_count_columns(self->sheet, self->header);

  for (guint i = 0; i < MIN(width, RP_MAPPING_MAX_COLUMNS); i++) {
    if (!add_column(self, mapping, i, titles, error))
      return FALSE;
  }
  if (width > RP_MAPPING_MAX_COLUMNS)
    g_set_error(error, RP_INPUT_ERROR, RP_INPUT_ERROR_LIMIT,
                _("The header has more columns than the limit of %d"), RP_MAPPING_MAX_COLUMNS);
  else if (self->key.target == NULL)
    rp_input_fail(error, _("No column of row %u goes to “%s”. Choose one, or another header row"),
                  self->header + 1, rp_mapping_get_key_target(self->type));
  else
    return TRUE;
  if (*self->sheet->name != '\0')
    g_prefix_error(error, _("Sheet “%s”: "), self->sheet->name);
  return FALSE;
}

/* Rows */

/* A heading between the rows is merged across them, or stands alone beside the key's column. */
static gboolean
holds_data(const RpMappedSheet *self, guint row)
{
  const RpBookCell *key = rp_worksheet_get(self->sheet, row, self->key.index);
  const RpMappedColumn *column;
  guint n_filled = 0;

  for (guint i = 0; (column = rp_mapped_sheet_get_column(self, row, i)) != NULL; i++) {
    const RpBookCell *cell = rp_worksheet_get(self->sheet, row, column->index);

    if (cell != key && cell->text == key->text && (cell->joins_left || key->joins_left))
      return FALSE;
    n_filled += *cell->text != '\0';
  }
  if (*key->text == '\0')
    return n_filled > (self->type == &rp_command_type ? 0 : 1);
  return !g_str_equal(key->text, self->key.title) ||
         !g_str_equal(rp_worksheet_get(self->sheet, row, self->key.index + 1)->text,
                      rp_worksheet_get(self->sheet, self->header, self->key.index + 1)->text);
}

/* A hero may be called Total too, so a cell must also be the sum of its column. */
static gboolean
ends_with_total(const RpMappedSheet *self)
{
  guint last = self->rows->len > 1 ? g_array_index(self->rows, guint, self->rows->len - 1) : 0;
  gboolean has_label = FALSE;

  for (guint i = 0; last > 0 && i < rp_worksheet_count_columns(self->sheet, last); i++) {
    const char *text = rp_worksheet_get(self->sheet, last, i)->text;
    double rest = g_ascii_strtod(text, NULL);
    gboolean is_number = has_label && rest != 0;

    for (guint j = 0; is_number && j + 1 < self->rows->len; j++)
      rest -= g_ascii_strtod(
          rp_worksheet_get(self->sheet, g_array_index(self->rows, guint, j), i)->text, NULL);
    if (is_number && rest == 0)
      return TRUE;
    has_label |= i <= self->key.index && rp_spreadsheet_is_total_label(text);
  }
  return FALSE;
}

/* In text, a cell beyond the header means that cells have slipped, as when 1,370 lacks quotes. */
static gboolean
add_rows(RpMappedSheet *self, GError **error)
{
  guint width = rp_worksheet_count_columns(self->sheet, self->header);

  for (guint row = self->header + 1; row < self->sheet->rows->len; row++) {
    guint reach = rp_worksheet_count_columns(self->sheet, row);

    if (self->sheet->separator != '\0' && reach > width) {
      rp_input_fail(error,
                    _("“%s” is in a column without a name. A cell that holds the separator "
                      "needs quotes"),
                    rp_worksheet_get(self->sheet, row, reach - 1)->text);
      return rp_mapped_sheet_blame(self, row, &(RpMappedColumn){ reach - 1, "" }, error);
    }
    if (holds_data(self, row))
      g_array_append_val(self->rows, row);
  }
  if (ends_with_total(self))
    g_array_set_size(self->rows, self->rows->len - 1);
  return TRUE;
}

RpMappedSheet *
rp_mapped_sheet_new(const RpWorksheet *sheet, const RpNode *mapping, GError **error)
{
  g_autoptr(RpMappedSheet) self = g_new(RpMappedSheet, 1);

  *self = (RpMappedSheet){ sheet, rp_mapping_get_row_type(mapping),
                           (guint)rp_node_get_int(mapping, "header") - 1,
                           g_array_new(FALSE, FALSE, sizeof(RpMappedColumn)),
                           .rows = g_array_new(FALSE, FALSE, sizeof(guint)) };
  return add_columns(self, mapping, error) && add_rows(self, error) ? g_steal_pointer(&self) : NULL;
}

/* Cells */

static RpNode *
read_text(const RpField *field, const char *text, GError **error)
{
  g_autofree char *id =
      field->refers != RP_NAMES_NONE ? rp_spreadsheet_get_whole_number(text) : NULL;
  g_autoptr(RpNode) value = NULL;
  g_autoptr(GArray) terms = NULL;

  if (field->choices != NULL)
    text = rp_vocabulary_find_choice(field, text);
  if (!rp_value_parse(field, id != NULL ? id : text, &value, error))
    return NULL;
  if (field->kind != RP_KIND_EXPRESSION || rp_node_as_text(value) == NULL)
    return g_steal_pointer(&value);
  terms = rp_expression_parse(text, NULL, error);
  if (terms != NULL)
    return g_steal_pointer(&value);
  g_prefix_error(error, _("“%s” is neither a number nor an expression. "), text);
  return NULL;
}

/* A number as a cell has it: 15% is 0.15. */
typedef struct {
  double value;
  gboolean is_percentage;
} Number;

/* Fails without an error for any other text. */
static gboolean
read_number(const RpWorksheet *sheet, const RpBookCell *cell, gboolean expects_fraction,
            Number *number, GError **error)
{
  g_autofree char *text = g_utf8_normalize(cell->text, -1, G_NORMALIZE_NFKC);
  gboolean has_sign = g_str_has_suffix(text, "%");

  *number = (Number){ g_ascii_strtod(text, NULL), cell->is_percentage || has_sign };
  if (cell->content == RP_CONTENT_NUMBER)
    return TRUE;
  text[strlen(text) - has_sign] = '\0';
  if (!rp_spreadsheet_read_number(g_strchomp(text), sheet->separator == ';' ? ',' : '.',
                                  expects_fraction || has_sign, &number->value, error))
    return FALSE;
  number->value /= has_sign ? 100 : 1;
  return TRUE;
}

/* Unless the designer says, only a percentage for a field in percent is beyond doubt. */
static RpNode *
scale_number(const RpField *field, Number number, gint64 scale, GError **error)
{
  gboolean in_percent = g_strcmp0(field->unit, "%") == 0;
  gboolean is_share = number.value != 0 && fabs(number.value) < 1;
  double factor = scale > 0 ? (double)scale : number.is_percentage ? 100 : 1;
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  g_ascii_formatd(text, sizeof text, RP_WORKBOOK_NUMBER_FORMAT, number.value * factor);
  if (scale == 0 && number.is_percentage && !in_percent)
    rp_input_fail(error, _("%s%% is a percentage. Say what to multiply the column by, such as 100"),
                  text);
  else if (scale == 0 && !number.is_percentage && in_percent && is_share)
    rp_input_fail(error,
                  _("%s could be a percentage or a share of 1. Multiply the column by 1 or by 100"),
                  text);
  else if (field->kind != RP_KIND_INT || strchr(text, '.') == NULL)
    return read_text(field, text, error);
  else
    rp_input_fail(error,
                  _("This comes to %s, which is not whole. Multiply the column by more, such as "
                    "100 or 10000"),
                  text);
  return NULL;
}

static RpNode *
read_cell(const RpWorksheet *sheet, const RpBookCell *cell, const RpField *field, gint64 scale,
          GError **error)
{
  gboolean is_expression = field->kind == RP_KIND_EXPRESSION;
  g_autoptr(GError) fault = NULL;
  gint64 whole;
  Number number;

  if (field->kind != RP_KIND_INT && field->kind != RP_KIND_NUMBER && !is_expression)
    return read_text(field, cell->text, error);
  if (!read_number(sheet, cell,
                   scale > 0 || field->kind == RP_KIND_NUMBER ||
                       (is_expression && sheet->separator != ';'),
                   &number, &fault)) {
    if (fault == NULL)
      return read_text(field, cell->text, error);
    g_propagate_error(error, g_steal_pointer(&fault));
    return NULL;
  }
  /* A double does not hold every whole number. */
  if (scale == 0 && !number.is_percentage && rp_value_parse_int(cell->text, &whole, NULL) &&
      (double)whole == number.value)
    return rp_value_from_int(field, whole, error);
  return scale_number(field, number, scale, error);
}

RpNode *
rp_mapped_sheet_read(const RpMappedSheet *self, guint row, const RpMappedColumn *column,
                     const RpField *field, GError **error)
{
  const RpBookCell *cell = rp_worksheet_get(self->sheet, row, column->index);
  RpNode *value = NULL;

  if (cell->content == RP_CONTENT_ERROR)
    rp_input_fail(error, _("The cell shows the error %s"), cell->text);
  else if (cell->content == RP_CONTENT_FORMULA)
    rp_input_fail(error,
                  _("The file holds no result for the formula “%s”. Open it in a spreadsheet "
                    "program, and save it again"),
                  cell->text);
  else if (cell->is_date)
    rp_input_fail(error,
                  _("The cell holds a date or a time. Format it as text, and type it again"));
  else
    value = read_cell(self->sheet, cell, field, column->scale, error);
  if (value == NULL)
    rp_mapped_sheet_blame(self, row, column, error);
  return value;
}
