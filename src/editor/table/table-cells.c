/* What a table's cells show: values from the field tables, marks and problems. */
#include <glib/gi18n.h>
#include <string.h>

#include "editor/table/problem-marks.h"
#include "editor/table/table-private.h"
#include "editor/table/wrap.h"
#include "model/document/value.h"
#include "model/editing/columns.h"

#define MARGIN_WIDTH 50
#define DIGIT_WIDTH 8
#define MOST_WRAPPED_LINES 4

const RpColumn *
rp_table_get_column(RpTable *self, guint index)
{
  return index > 0 ? &self->columns[index - 1] : NULL;
}

static RpRow
get_cell(RpTable *self, RpCellSpot spot)
{
  const RpColumn *column = rp_table_get_column(self, spot.column);
  RpRow row = rp_table_get_row(self, spot.row);

  row.key = column != NULL ? column->key : NULL;
  return row;
}

static const RpField *
find_field(const RpRow *row)
{
  const RpType *type = rp_node_get_record_type(row->node);

  return type != NULL && row->key != NULL ? rp_type_find_field(type, row->key) : NULL;
}

/* The path of the row at @position, or NULL for an extra one. */
static char *
locate_row(RpTable *self, guint position)
{
  guint index = rp_table_get_row(self, position).index;

  return index < rp_node_get_length(self->list) ? rp_path_nth(self->path, self->list, index) : NULL;
}

char *
rp_table_locate_in_row(RpRow row, const RpColumn *column, guint line)
{
  row.key = column->key;
  if (column->locate != NULL)
    return column->locate(&row, line);
  if (line == 0 && find_field(&row) != NULL)
    return rp_path_join("", column->key, column->entry, NULL);
  return NULL;
}

char *
rp_table_locate(RpTable *self, RpCellSpot spot)
{
  const RpColumn *column = rp_table_get_column(self, spot.column);
  g_autofree char *row_path = column != NULL ? locate_row(self, spot.row) : NULL;
  g_autofree char *tail = NULL;

  if (row_path == NULL)
    return NULL;
  if (column->names)
    return spot.line == 0 ? g_steal_pointer(&row_path) : NULL;
  tail = rp_table_locate_in_row(rp_table_get_row(self, spot.row), column, spot.line);
  return tail != NULL ? g_strconcat(row_path, tail, NULL) : NULL;
}

char *
rp_table_find_common_place(RpTable *self, const char *path)
{
  g_auto(GStrv) keys = rp_path_split(path + strlen(self->path));

  if (g_strv_length(keys) == 2)
    return g_strdup(keys[1]);
  for (const RpColumn *column = self->columns; column < self->columns + self->n_columns; column++) {
    if (g_strv_length(keys) == 3 && g_strcmp0(column->key, keys[1]) == 0 &&
        g_strcmp0(column->entry, keys[2]) == 0)
      return rp_path_join("", column->key, column->entry, NULL);
  }
  return NULL;
}

static gboolean
is_summary(const RpColumn *column)
{
  return column != NULL && column->key == NULL && column->locate != NULL;
}

/* The margin answers for its whole row. */
static char *
locate_problems(RpTable *self, RpCellSpot spot)
{
  if (spot.column == 0)
    return locate_row(self, spot.row);
  return rp_table_get_column(self, spot.column)->names ? NULL : rp_table_locate(self, spot);
}

/* The problems of the first of a summary's values that has any. */
static char *
list_summary_problems(RpTable *self, RpCellSpot spot)
{
  for (spot.line = 0;; spot.line++) {
    g_autofree char *path = rp_table_locate(self, spot);
    char *problems = path != NULL ? rp_problem_marks_explain(self->session, path) : NULL;

    if (path == NULL || problems != NULL)
      return problems;
  }
}

static char *
list_problems(RpCellSpot spot, gpointer data)
{
  RpTable *self = data;
  g_autofree char *path = NULL;

  if (is_summary(rp_table_get_column(self, spot.column)))
    return list_summary_problems(self, spot);
  path = locate_problems(self, spot);
  return path != NULL ? rp_problem_marks_explain(self->session, path) : NULL;
}

static RpMarks
mark_by_kind(RpTable *self, guint index)
{
  RpRow row = rp_table_get_row(self, index);

  return row.node != NULL && self->kind->mark != NULL ? self->kind->mark(&row) : 0;
}

static RpMarks
mark_row(guint index, gpointer data)
{
  RpTable *self = data;
  g_autofree char *path = locate_problems(self, (RpCellSpot){ index });
  RpMarks marks = mark_by_kind(self, index);

  if (path != NULL)
    marks |= rp_problem_marks_find(self->session, path);
  if (mark_by_kind(self, index + 1) & RP_MARK_JOINS_ABOVE)
    marks |= RP_MARK_JOINS_BELOW;
  if (self->drop_position == (int)index + 1)
    marks |= RP_MARK_DROP_BELOW;
  else if (self->drop_position == 0 && index == 0)
    marks |= RP_MARK_DROP_ABOVE;
  return marks;
}

static GStrv
wrap_cell(const RpRow *row, const RpColumn *column)
{
  g_autofree char *text = rp_value_format(rp_node_get(row->node, column->key));

  return rp_wrap_condition(text, MOST_WRAPPED_LINES);
}

static guint
count_described_lines(const RpRow *row)
{
  return row->table->kind->count_lines != NULL ? row->table->kind->count_lines(row) : 1;
}

static guint
count_lines(guint index, gpointer data)
{
  RpTable *self = data;
  RpRow row = rp_table_get_row(self, index);
  guint n_lines = count_described_lines(&row);

  for (guint i = 0; i < self->n_columns; i++) {
    const RpColumn *column = &self->columns[i];

    if (column->wraps && rp_node_get(row.node, column->key) != NULL) {
      g_auto(GStrv) lines = wrap_cell(&row, column);

      n_lines = MAX(n_lines, g_strv_length(lines));
    }
  }
  return n_lines;
}

static void
describe_value(const RpRow *row, const RpColumn *column, guint index, RpLine *line)
{
  g_auto(GStrv) lines = column->wraps ? wrap_cell(row, column) : NULL;

  if (lines != NULL && index < g_strv_length(lines))
    rp_line_append(line, RP_STYLE_PLAIN, lines[index]);
  else if (column->names && index == 0)
    rp_line_append(line, RP_STYLE_PLAIN, rp_node_get_key(row->table->list, row->index));
  else if (column->describe != NULL && index < count_described_lines(row))
    column->describe(row, index, line);
  else if (index == 0 && find_field(row) != NULL)
    rp_line_append_value(
        line, find_field(row),
        rp_column_get_value(&(RpDataColumn){ find_field(row), column->entry }, row->node),
        RP_STYLE_DIM);
}

static void
describe_margin(RpTable *self, RpCellSpot spot, RpLine *line)
{
  RpRow row = rp_table_get_row(self, spot.row);

  if (spot.line > 0)
    return;
  if (self->path == NULL || spot.row < rp_node_get_length(self->list))
    rp_line_printf(line, RP_STYLE_DIM, "%u", spot.row + 1);
  else if (self->kind->is_by_hand != NULL && self->kind->is_by_hand(&row))
    /* Translators: marks a row that the user played by hand. Keep it to about four letters. */
    rp_line_append(line, RP_STYLE_PLAIN, _("you"));
  else
    /* Translators: marks a row that was generated automatically. Keep it to about four letters. */
    rp_line_append(line, RP_STYLE_DIM, _("auto"));
}

static void
describe(RpCellSpot spot, RpLine *line, gpointer data)
{
  RpTable *self = data;
  const RpColumn *column = rp_table_get_column(self, spot.column);
  RpRow row = get_cell(self, spot);
  g_autofree char *problems = column != NULL ? list_problems(spot, self) : NULL;

  if (row.node == NULL)
    return;
  if (column == NULL)
    describe_margin(self, spot, line);
  else
    describe_value(&row, column, spot.line, line);
  if (problems != NULL && (spot.line == 0 || line->text->len > 0))
    rp_line_underline(line);
}

/* Passes over the rows that @list shares with @without, which is NULL or is known to lack @key. */
static gboolean
is_key_used(const RpNode *list, const char *key, const RpNode *without)
{
  guint length = rp_node_get_length(list);
  guint shift = rp_node_get_length(without) - length;

  for (guint i = 0; list != without && i < length; i++) {
    const RpNode *row = rp_node_get_nth(list, i);

    if (row != rp_node_get_nth(without, i) && row != rp_node_get_nth(without, i + shift) &&
        rp_node_get(row, key) != NULL)
      return TRUE;
  }
  return FALSE;
}

void
rp_table_choose_columns(RpTable *self, const RpNode *old_list)
{
  int n_digits = g_snprintf(NULL, 0, "%u",
                            rp_node_get_length(self->list) + rp_node_get_length(self->extra_rows));

  n_digits = MAX(n_digits, rp_node_get_length(self->extra_rows) > 0 ? 4 : 2);
  rp_column_header_set_width(rp_row_view_get_header(self->view), 0,
                             MARGIN_WIDTH + DIGIT_WIDTH * (n_digits - 1));
  for (guint i = 0; i < self->n_columns; i++) {
    const RpColumn *column = &self->columns[i];
    const RpNode *without =
        rp_column_header_is_shown(rp_row_view_get_header(self->view), i + 1) ? NULL : old_list;

    if (column->if_used)
      rp_column_header_set_shown(rp_row_view_get_header(self->view), i + 1,
                                 is_key_used(self->extra_rows, column->key, NULL) ||
                                     is_key_used(self->list, column->key, without));
  }
}

char *
rp_table_dup_title(RpTable *self, const RpColumn *column)
{
  if (column->title != NULL)
    return g_strdup(_(column->title));
  return rp_column_get_title(
      &(RpDataColumn){ rp_type_find_field(self->kind->type, column->key), column->entry });
}

void
rp_table_set_columns(RpTable *self, const RpColumn *columns, guint n_columns)
{
  RpColumnHeader *header = rp_row_view_get_header(self->view);

  rp_table_stop_editing(self);
  rp_row_view_set_cursor(self->view, MIN(rp_row_view_get_cursor(self->view).column, n_columns), 0);
  g_free(self->columns);
  self->columns = g_memdup2(columns, n_columns * sizeof *columns);
  self->n_columns = n_columns;
  rp_column_header_truncate(header, 1);
  for (guint i = 0; i < n_columns; i++) {
    g_autofree char *title = rp_table_dup_title(self, &columns[i]);

    rp_column_header_add(header, title, columns[i].width, columns[i].sizing);
  }
  rp_table_choose_columns(self, NULL);
  rp_row_view_refresh(self->view, rp_row_view_get_length(self->view));
}

void
rp_table_add_columns(RpTable *self)
{
  static const RpRowViewSource source = { describe, mark_row, count_lines, list_problems };
  guint first_editable = 0;

  rp_row_view_set_source(self->view, _(self->kind->title), &source, self);
  rp_column_header_add(rp_row_view_get_header(self->view), NULL, MARGIN_WIDTH, RP_SIZING_FIXED);
  rp_table_set_columns(self, self->kind->columns, self->kind->n_columns);
  for (guint i = 0; i < self->n_columns && first_editable == 0; i++) {
    if (self->columns[i].key != NULL && !self->columns[i].if_used)
      first_editable = i + 1;
  }
  rp_row_view_set_cursor(self->view, first_editable, 0);
}
