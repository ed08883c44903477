/* Writing a pasted range of cells into a table: by position, or by name where it has names. */
#include <glib/gi18n.h>
#include <string.h>

#include "editor/table/table-private.h"
#include "import/cells.h"
#include "import/spreadsheet.h"
#include "model/document/name.h"
#include "model/document/value.h"
#include "model/editing/columns.h"
#include "model/editing/edits.h"
#include "model/tree/children.h"

typedef struct {
  RpTable *table;
  GPtrArray *lines;      /* of the text; each is an array of its cells */
  guint first_line;      /* past any header */
  GArray *columns;       /* the RpColumn that each cell of a line goes to */
  gboolean fills_across; /* one cell goes to all columns */
  GArray *rows;          /* the children of the list as it is to be */
} Pasting;

static const char *
get_text(const GPtrArray *cells, guint index)
{
  return index < cells->len ? rp_spreadsheet_skip_guard(cells->pdata[index]) : "";
}

static const RpColumn *
get_column(const Pasting *pasting, guint index)
{
  return &g_array_index(pasting->columns, RpColumn, index);
}

static gboolean
is_blank_from(const GPtrArray *cells, guint first)
{
  while (first < cells->len && *get_text(cells, first) == '\0')
    first++;
  return first >= cells->len;
}

static gboolean
cut_lines(Pasting *pasting, const char *text, GError **error)
{
  RpCellCursor cursor = { text, text + strlen(text), '\t' };

  do
    g_ptr_array_add(pasting->lines, rp_cells_take_row(&cursor));
  while (cursor.at < cursor.end);
  return !cursor.is_unclosed || rp_input_fail(error, _("The closing quotation mark is missing"));
}

/* Which columns */

static gboolean
is_name_title(const char *title)
{
  return g_ascii_strcasecmp(title, "name") == 0 || g_str_equal(title, _("Name"));
}

static gboolean
has_header(const Pasting *pasting)
{
  const GPtrArray *cells = pasting->lines->pdata[0];

  for (guint i = 0; pasting->table->order != NULL && pasting->lines->len > 1 && i < cells->len;
       i++) {
    if (is_name_title(get_text(cells, i)))
      return TRUE;
  }
  return FALSE;
}

static gboolean
read_title(Pasting *pasting, const char *title, GHashTable *seen, GError **error)
{
  RpColumn column = { .names = is_name_title(title) };
  RpDataColumn found;

  if (*title != '\0' && !column.names) {
    if (!rp_column_find(pasting->table->kind->type, title, &found))
      return rp_input_fail(error, _("There is no column “%s”"), title);
    column = (RpColumn){ found.field->key, .entry = found.key };
  }
  g_array_append_val(pasting->columns, column);
  if (*title != '\0' && !g_hash_table_add(seen, rp_path_join("", column.key, column.entry, NULL)))
    return rp_input_fail(error, _("The column “%s” is repeated"), title);
  return TRUE;
}

static gboolean
read_header(Pasting *pasting, GError **error)
{
  const GPtrArray *cells = pasting->lines->pdata[pasting->first_line++];
  g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < cells->len; i++) {
    if (!read_title(pasting, get_text(cells, i), seen, error))
      return FALSE;
  }
  return TRUE;
}

static void
take_columns_on_show(Pasting *pasting, const RpRange *range)
{
  g_autoptr(GPtrArray) columns = NULL;

  pasting->fills_across = pasting->lines->len == 1 && range->first_column < range->last_column &&
                          ((GPtrArray *)pasting->lines->pdata[0])->len == 1;
  columns = rp_table_list_columns(pasting->table, range->first_column,
                                  pasting->fills_across ? range->last_column : G_MAXUINT);
  for (guint i = 0; i < columns->len; i++)
    g_array_append_vals(pasting->columns, columns->pdata[i], 1);
}

/* Writing a row */

/* A spreadsheet copies a percentage with its sign. */
static gboolean
parse_value(const RpField *field, const char *text, RpNode **value, GError **error)
{
  gboolean has_sign = g_strcmp0(field->unit, "%") == 0 && g_str_has_suffix(text, "%");
  g_autofree char *bare = g_strndup(text, strlen(text) - has_sign);

  return rp_value_parse(field, bare, value, error);
}

static gboolean
write_cell(RpRow *row, const RpColumn *column, const char *text, GError **error)
{
  g_autofree char *path = rp_table_locate_in_row(*row, column, 0);
  g_autofree char *second = rp_table_locate_in_row(*row, column, 1);
  g_autofree char *present = rp_table_spell_cell(*row, column);
  const RpField *field = path != NULL ? rp_path_get_field(row->node, path, NULL) : NULL;
  RpNode *value;

  if (g_str_equal(present, text))
    return TRUE;
  if (field == NULL || field->kind == RP_KIND_RECORD || second != NULL || column->edit != NULL)
    return rp_input_fail(error, _("This cell does not hold one plain value"));
  if (!parse_value(field, text, &value, error))
    return FALSE;
  rp_record_put_at(&row->node, path, value);
  return TRUE;
}

static gboolean
name_fault(const Pasting *pasting, const char *row, const RpColumn *column, GError **error)
{
  g_autofree char *title = rp_table_dup_title(pasting->table, column);

  /* Translators: a row's name or number and a column's title, before what is wrong in that cell. */
  g_prefix_error(error, _("Row %s, column “%s”: "), row, title);
  return FALSE;
}

/* Columns that are worked out, such as a command's start, let their cells pass. */
static gboolean
write_row(Pasting *pasting, guint index, const GPtrArray *cells, GError **error)
{
  RpEntry *entry = &g_array_index(pasting->rows, RpEntry, index);
  guint count =
      pasting->fills_across ? pasting->columns->len : MIN(cells->len, pasting->columns->len);
  g_autofree char *name = entry->key != NULL ? g_strdup_printf(_("“%s”"), entry->key)
                                             : g_strdup_printf("%u", index + 1);

  if (!is_blank_from(cells, pasting->columns->len))
    return rp_input_fail(error, _("Row %s has more cells than there are columns"), name);
  for (guint i = 0; i < count; i++) {
    RpRow row = { pasting->table, entry->value, index };
    const RpColumn *column = get_column(pasting, i);

    if (column->key != NULL &&
        !write_cell(&row, column, get_text(cells, pasting->fills_across ? 0 : i), error))
      return name_fault(pasting, name, column, error);
    entry->value = row.node;
  }
  return TRUE;
}

/* Which rows */

/* One line fills all selected rows. More take one each, and go on below them. */
static gboolean
write_by_position(Pasting *pasting, const GtkBitset *selected, GError **error)
{
  RpTable *table = pasting->table;
  guint n_selected = gtk_bitset_get_size(selected);
  guint n_shown = table->order != NULL ? table->order->len : pasting->rows->len;
  guint count = pasting->lines->len == 1 ? n_selected : pasting->lines->len;
  guint position = 0;

  if (n_selected == 0 || gtk_bitset_get_maximum(selected) >= n_shown ||
      pasting->columns->len == 0 || get_column(pasting, 0)->key == NULL)
    return rp_input_fail(error, _("Select the cell where it should go, or copy a header row too"));
  for (guint i = 0; i < count; i++) {
    position = i < n_selected ? gtk_bitset_get_nth(selected, i) : position + 1;
    if (position >= n_shown && rp_node_get_kind(table->list) == RP_NODE_MAP)
      return rp_input_fail(error,
                           _("It goes past the last row. To add rows, paste their names too"));
    if (position >= n_shown)
      rp_children_add(pasting->rows, NULL, rp_edit_new_record(table->kind->type));
    if (!write_row(pasting, rp_table_get_row(table, position).index,
                   pasting->lines->pdata[i % pasting->lines->len], error))
      return FALSE;
  }
  return TRUE;
}

static RpNode *
new_thing(RpTable *table)
{
  g_autofree char *path = NULL;
  g_autoptr(RpNode) root =
      rp_edit_add(rp_session_get_root(table->session), table->path, NULL, NULL, &path);

  return rp_node_ref(rp_path_lookup(root, path));
}

static gboolean
check_name(const char *name, guint line, GHashTable *seen, GError **error)
{
  if (rp_name_check(name, error) && (g_hash_table_add(seen, (gpointer)name) ||
                                     rp_input_fail(error, _("The name “%s” is repeated"), name)))
    return TRUE;
  rp_input_prefix_line(error, line + 1, NULL);
  return FALSE;
}

static gboolean
write_by_name(Pasting *pasting, guint name_column, GError **error)
{
  g_autoptr(RpNode) fresh = new_thing(pasting->table);
  g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);

  for (guint i = pasting->first_line; i < pasting->lines->len; i++) {
    const GPtrArray *cells = pasting->lines->pdata[i];
    const char *name = get_text(cells, name_column);
    int index = rp_node_find_key(pasting->table->list, name);

    if (is_blank_from(cells, 0))
      continue;
    if (!check_name(name, i, seen, error))
      return FALSE;
    if (index < 0)
      rp_children_add(pasting->rows, g_intern_string(name), rp_node_ref(fresh));
    if (!write_row(pasting, index < 0 ? pasting->rows->len - 1 : (guint)index, cells, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
write_lines(Pasting *pasting, const RpRange *range, GError **error)
{
  if (!has_header(pasting))
    take_columns_on_show(pasting, range);
  else if (!read_header(pasting, error))
    return FALSE;
  for (guint i = 0; i < pasting->columns->len; i++) {
    if (get_column(pasting, i)->names) {
      pasting->fills_across = FALSE;
      return write_by_name(pasting, i, error);
    }
  }
  return write_by_position(pasting, range->rows, error);
}

gboolean
rp_table_paste_range(RpTable *self, const RpRange *range, const char *text, const char *label,
                     GError **error)
{
  g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
  g_autoptr(GArray) columns = g_array_new(FALSE, FALSE, sizeof(RpColumn));
  g_autoptr(GArray) rows = rp_children_copy(self->list, rp_node_get_length(self->list));
  g_autoptr(RpNode) like =
      rp_node_new_empty(rp_path_get_field(rp_session_get_root(self->session), self->path, NULL));
  g_autoptr(RpNode) list = NULL;
  Pasting pasting = { self, lines, .columns = columns, .rows = rows };

  if (!cut_lines(&pasting, text, error) || !write_lines(&pasting, range, error))
    return FALSE;
  list = rp_children_to_like(rows, like);
  if (rp_node_get_length(list) > 0 && !rp_node_equal(list, self->list))
    rp_session_set(self->session, self->path, g_steal_pointer(&list), label, NULL);
  return TRUE;
}
