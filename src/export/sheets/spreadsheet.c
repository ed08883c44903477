/* Characters, moves and statuses as tables, which import reads back. */
#include <glib/gi18n.h>
#include <math.h>

#include "export/export.h"
#include "export/sheets/xlsx.h"
#include "import/sheets/mapping.h"
#include "import/sheets/repertoire.h"
#include "import/sheets/vocabulary.h"
#include "import/spreadsheet.h"
#include "model/document/value.h"
#include "model/editing/columns.h"
#include "model/fields/types.h"
#include "model/io/output.h"

/* A spreadsheet keeps 15 digits. */
#define MAX_NUMBER 1e15

const char *const rp_export_sheet_sections[] = { "characters", "moves", "statuses", NULL };

typedef struct {
  RpWorkbook *book;
  RpWorksheet *sheet;
  guint row, column;
  GError *error;
} Pen;

/* Takes @text. */
static void
put(Pen *pen, char *text, RpContent content)
{
  g_autofree char *owned = text;
  RpBookCell cell = { rp_workbook_keep_text(pen->book, text), content };

  if (pen->error == NULL)
    rp_workbook_put(pen->book, pen->sheet, pen->row, pen->column++, cell, &pen->error);
}

/* A chance of 0.5 gets its sign, or it could be taken for a half. */
static void
put_value(Pen *pen, const RpField *field, const RpNode *value)
{
  g_autofree char *text = rp_value_format(value);
  char *end;
  double size = fabs(g_ascii_strtod(text, &end));
  gboolean is_share = *end == '\0' && size > 0 && size < 1 && g_strcmp0(field->unit, "%") == 0;

  put(pen, g_strconcat(text, is_share ? "%" : "", NULL),
      rp_node_get_kind(value) == RP_NODE_INT && size < MAX_NUMBER ? RP_CONTENT_NUMBER
                                                                  : RP_CONTENT_TEXT);
}

/* Of the fields that are seldom needed, only those in use get a column. */
static GArray *
list_columns(const RpType *type, const RpNode *things)
{
  GArray *columns = rp_columns_list(type, things);

  for (guint i = columns->len; i-- > 0;) {
    const RpDataColumn *column = &g_array_index(columns, RpDataColumn, i);
    gboolean is_wanted = !column->field->advanced;

    for (guint j = 0; !is_wanted && j < rp_node_get_length(things); j++)
      is_wanted = rp_column_get_value(column, rp_node_get_nth(things, j)) != NULL;
    if (!is_wanted)
      g_array_remove_index(columns, i);
  }
  return columns;
}

/* A stat that is called “health” or “crit (%)” must not be guessed to be another. */
static char *
name_column(const RpType *type, const RpDataColumn *column)
{
  g_autofree char *name = rp_column_get_name(column);
  g_autofree char *bare = rp_vocabulary_drop_unit(name);
  g_autofree char *guessed = rp_vocabulary_find_target(type, bare);

  return g_str_equal(name, guessed != NULL ? guessed : bare)
             ? g_steal_pointer(&name)
             : g_strjoin(".", column->field->key, column->key, NULL);
}

static void
add_sheet(Pen *pen, const RpNode *root, const char *section)
{
  const RpType *type = rp_type_find_field(&rp_project_type, section)->type;
  const RpNode *things = rp_node_get(root, section);
  g_autoptr(GArray) columns = list_columns(type, things);

  pen->sheet = rp_workbook_add_sheet(pen->book, section);
  for (pen->row = 0; pen->row <= rp_node_get_length(things); pen->row++) {
    const RpNode *thing = pen->row > 0 ? rp_node_get_nth(things, pen->row - 1) : NULL;

    pen->column = 0;
    put(pen, g_strdup(thing != NULL ? rp_node_get_key(things, pen->row - 1) : RP_TO_NAME),
        RP_CONTENT_TEXT);
    for (guint i = 0; i < columns->len; i++) {
      const RpDataColumn *column = &g_array_index(columns, RpDataColumn, i);

      if (thing != NULL)
        put_value(pen, column->field, rp_column_get_value(column, thing));
      else
        put(pen, name_column(type, column), RP_CONTENT_TEXT);
    }
    if (type == &rp_character_type)
      put(pen, thing != NULL ? rp_repertoire_format(thing) : g_strdup(RP_TO_RULES),
          RP_CONTENT_TEXT);
  }
}

/* Spreadsheets take text for UTF-8 only after a byte order mark. */
static GBytes *
write_text(const RpWorksheet *sheet, char separator)
{
  GString *text = g_string_new("\xef\xbb\xbf");
  guint width = rp_worksheet_count_columns(sheet, 0);

  for (guint row = 0; row < sheet->rows->len; row++) {
    for (guint column = 0; column < width; column++) {
      const RpBookCell *cell = rp_worksheet_get(sheet, row, column);

      if (cell->content == RP_CONTENT_NUMBER || *cell->text == '\0')
        g_string_append(text, cell->text);
      else
        rp_spreadsheet_append_csv_cell(text, cell->text);
      g_string_append_c(text, column + 1 < width ? separator : '\r');
    }
    g_string_append_c(text, '\n');
  }
  return g_string_free_to_bytes(text);
}

gboolean
rp_export_spreadsheet(const RpExportJob *job, GFile *target, GError **error)
{
  g_autofree char *given = rp_input_get_name(target);
  g_autofree char *name = g_ascii_strdown(given, -1);
  gboolean is_workbook = g_str_has_suffix(name, ".xlsx"), has_tabs = g_str_has_suffix(name, ".tsv");
  g_autoptr(RpWorkbook) book = rp_workbook_new();
  g_autoptr(GBytes) bytes = NULL;
  Pen pen = { book };

  if (!is_workbook && (job->section == NULL || (!has_tabs && !g_str_has_suffix(name, ".csv"))))
    return rp_input_fail(
        error,
        job->section != NULL
            ? _("The name “%s” must end in .xlsx, .csv or .tsv")
            : _("The name “%s” must end in .xlsx, since only that has several sheets"),
        given);
  for (const char *const *section = rp_export_sheet_sections; *section != NULL; section++) {
    if (job->section == NULL || g_str_equal(job->section, *section))
      add_sheet(&pen, job->root, *section);
  }
  if (pen.error != NULL) {
    g_propagate_error(error, pen.error);
    return FALSE;
  }
  bytes = is_workbook ? rp_xlsx_write(book) : write_text(pen.sheet, has_tabs ? '\t' : ',');
  return rp_export_job_advance(job, 1, error) &&
         rp_output_save(target, bytes, job->cancellable, error);
}
