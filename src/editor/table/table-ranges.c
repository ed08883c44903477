/* Ranges of a table's cells, and copying them as text that a spreadsheet pastes. */
#include "editor/table/table-private.h"
#include "import/spreadsheet.h"
#include "model/document/value.h"
#include "model/editing/columns.h"
#include "model/editing/edits.h"

RpRange
rp_table_get_range(RpTable *self)
{
  g_autoptr(GtkBitset) rows = rp_row_view_dup_selection(self->view);
  guint cursor = rp_row_view_get_cursor(self->view).column;
  guint anchor = rp_row_view_get_anchor(self->view);

  if (anchor == 0)
    anchor = cursor;
  return (RpRange){ gtk_bitset_copy(rows), MIN(anchor, cursor), MAX(anchor, cursor) };
}

gboolean
rp_table_copies_range(RpTable *self)
{
  return self->order != NULL || rp_row_view_get_anchor(self->view) > 0;
}

GPtrArray *
rp_table_list_columns(RpTable *self, guint first, guint last)
{
  GPtrArray *columns = g_ptr_array_new();

  for (guint i = MAX(first, 1); i <= MIN(last, self->n_columns); i++) {
    if (rp_column_header_is_shown(rp_row_view_get_header(self->view), i))
      g_ptr_array_add(columns, (gpointer)rp_table_get_column(self, i));
  }
  return columns;
}

/* A spreadsheet knows nothing of defaults, so it gets them written out. */
static RpNode *
ref_value(RpNode *row, const char *path)
{
  RpNode *value = rp_path_lookup(row, path);
  const RpField *field = rp_path_get_field(row, path, NULL);

  if (value != NULL || field == NULL || field->shape != RP_SHAPE_ONE)
    return rp_node_ref(value);
  return rp_edit_get_default(field);
}

static char *
spell_description(RpRow row, const RpColumn *column)
{
  RpLine *line = rp_line_new();
  char *text;

  column->describe(&row, 0, line);
  text = g_strdup(line->text->str);
  rp_line_free(line);
  return text;
}

char *
rp_table_spell_cell(RpRow row, const RpColumn *column)
{
  GString *text;

  if (column->names)
    return g_strdup(rp_node_get_key(row.table->list, row.index));
  if (column->key == NULL)
    return spell_description(row, column);
  text = g_string_new(NULL);
  for (guint line = 0;; line++) {
    g_autofree char *path = rp_table_locate_in_row(row, column, line);
    g_autoptr(RpNode) value = path != NULL ? ref_value(row.node, path) : NULL;
    g_autofree char *part = rp_value_format(value);

    if (path == NULL)
      return g_string_free(text, FALSE);
    g_string_append_printf(text, "%s%s", line > 0 ? ", " : "", part);
  }
}

/* A negative number is the one thing that may start with a sign. */
static void
append_cell(RpRow row, const RpColumn *column, GString *table)
{
  g_autofree char *text = rp_table_spell_cell(row, column);

  rp_spreadsheet_append_cell(table, text,
                             !g_ascii_string_to_signed(text, 10, G_MININT64, -1, NULL, NULL));
}

static void
append_header(RpTable *self, const GPtrArray *columns, GString *table)
{
  for (guint i = 0; i < columns->len; i++) {
    const RpColumn *column = columns->pdata[i];
    g_autofree char *name =
        column->names ? g_strdup("name")
                      : rp_column_get_name(&(RpDataColumn){
                            rp_type_find_field(self->kind->type, column->key), column->entry });

    rp_spreadsheet_append_cell(table, name, TRUE);
    g_string_append_c(table, i + 1 < columns->len ? '\t' : '\n');
  }
}

void
rp_table_copy_range(RpTable *self)
{
  RpRange range = rp_table_get_range(self);
  g_autoptr(GtkBitset) rows = range.rows;
  gboolean is_whole =
      rp_row_view_get_anchor(self->view) == 0 &&
      (range.first_column == 0 || rp_table_get_column(self, range.first_column)->names);
  g_autoptr(GPtrArray) columns = rp_table_list_columns(
      self, range.first_column, is_whole ? self->n_columns : range.last_column);
  g_autoptr(GString) table = g_string_new(NULL);
  GtkBitsetIter iter;
  guint position;

  if (is_whole)
    append_header(self, columns, table);
  for (gboolean more = gtk_bitset_iter_init_first(&iter, rows, &position); more;
       more = gtk_bitset_iter_next(&iter, &position)) {
    for (guint i = 0; i < columns->len; i++) {
      append_cell(rp_table_get_row(self, position), columns->pdata[i], table);
      g_string_append_c(table, i + 1 < columns->len ? '\t' : '\n');
    }
  }
  gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)), table->str);
}
