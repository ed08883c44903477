/* A table's actions on whole rows, with their keys and context menu. */
#include <glib/gi18n.h>

#include "editor/forms/places/named-things.h"
#include "editor/pane.h"
#include "editor/table/table-private.h"
#include "editor/widgets/menus.h"
#include "editor/widgets/shortcuts.h"
#include "model/document/value.h"
#include "model/editing/edits.h"
#include "model/tree/children.h"

static guint
first_of(GArray *rows)
{
  return g_array_index(rows, guint, 0);
}

static guint
last_of(GArray *rows)
{
  return g_array_index(rows, guint, rows->len - 1);
}

static RpNode *
get_root(RpTable *self)
{
  return rp_session_get_root(self->session);
}

/* Commits @root, and selects @count rows from @first. */
static void
commit(RpTable *self, RpNode *root, const char *label, guint first, guint count)
{
  rp_session_commit(self->session, root, label, NULL);
  rp_table_select_range(self, first, count);
  gtk_widget_grab_focus(GTK_WIDGET(self));
}

/* New rows follow the selection, or else end the list. */
static guint
find_insertion_point(RpTable *self)
{
  g_autoptr(GArray) rows = rp_table_dup_selection(self);

  return rows->len > 0 ? last_of(rows) + 1 : rp_node_get_length(self->list);
}

static gboolean
is_of_map(RpTable *self)
{
  return rp_field_is_map(rp_path_get_field(get_root(self), self->path, NULL));
}

/* Takes the list @rows, and returns the map of them. */
static RpNode *
key_by_name(RpTable *self, RpNode *rows)
{
  g_autoptr(GArray) entries = rp_children_new(rp_node_get_length(rows));

  for (guint i = 0; i < rp_node_get_length(rows); i++) {
    RpNode *row = rp_node_get_nth(rows, i);
    g_autofree char *name = g_strstrip(rp_value_format(rp_node_get(row, "name")));

    rp_children_add(entries, g_intern_string(*name != '\0' ? name : self->kind->type->name),
                    rp_node_with(row, "name", NULL));
  }
  rp_node_unref(rows);
  return rp_children_to_map(entries, FALSE);
}

void
rp_table_insert(RpTable *self, guint position, RpNode *rows, const char *label)
{
  guint count = rp_node_get_length(rows);

  if (is_of_map(self))
    rows = key_by_name(self, rows);
  position = MIN(position, rp_node_get_length(self->list));
  commit(self, rp_edit_insert_rows(get_root(self), self->path, position, rows), label, position,
         count);
  rp_table_announce_pick(self);
}

void
rp_table_move_selection(RpTable *self, guint before)
{
  g_autoptr(GArray) rows = rp_table_dup_selection(self);
  guint first;
  RpNode *root;

  if (rows->len == 0 || (last_of(rows) - first_of(rows) + 1 == rows->len &&
                         before >= first_of(rows) && before <= last_of(rows) + 1))
    return;
  root =
      rp_edit_move_rows(get_root(self), self->path, (guint *)rows->data, rows->len, before, &first);
  commit(self, root, ngettext("Move Row", "Move Rows", rows->len), first, rows->len);
}

/* Sets the value at @path, which is in the cursor's row, in every selected row. */
static void
set_in_selection(RpTable *self, const char *path, RpNode *value, const char *label)
{
  g_autoptr(GArray) rows = rp_table_dup_selection(self);
  g_autofree char *place = rp_table_find_common_place(self, path);
  RpNode *root = place != NULL ? rp_edit_set_in_rows(get_root(self), self->path,
                                                     (guint *)rows->data, rows->len, place, value)
                               : rp_edit_set(get_root(self), path, value);

  rp_session_commit(self->session, root, label, NULL);
}

void
rp_table_change_selection(RpTable *self, RpNode *(*change)(RpNode *row), const char *label)
{
  g_autoptr(GtkBitset) selected = rp_table_dup_selected_indexes(self);
  g_autoptr(GArray) rows = rp_children_new(rp_node_get_length(self->list));

  if (!rp_table_has_selection(self))
    return;
  for (guint i = 0; i < rp_node_get_length(self->list); i++) {
    RpNode *row = rp_node_get_nth(self->list, i);

    rp_children_add(rows, rp_node_get_key(self->list, i),
                    gtk_bitset_contains(selected, i) ? change(row) : rp_node_ref(row));
  }
  rp_session_set(self->session, self->path, rp_children_to_like(rows, self->list), label, NULL);
}

static void
add_row(RpTable *self, GArray *rows)
{
  self->kind->add(self, find_insertion_point(self));
}

static void
insert_row(RpTable *self, GArray *rows)
{
  self->kind->add(self, rows->len > 0 ? first_of(rows) : 0);
}

/* The copies go wherever their names put them, so only the last is selected. */
static void
duplicate_things(RpTable *self, GArray *rows)
{
  RpNode *root = rp_node_ref(get_root(self));
  g_autofree char *copy = NULL;

  for (guint i = 0; i < rows->len; i++) {
    g_autofree char *path = rp_path_nth(self->path, self->list, g_array_index(rows, guint, i));
    g_autoptr(RpNode) before = root;

    g_free(copy);
    root = rp_edit_duplicate(before, path, &copy);
  }
  rp_session_commit_selecting(self->session, root,
                              ngettext("Duplicate Row", "Duplicate Rows", rows->len), copy);
}

static void
duplicate_rows(RpTable *self, GArray *rows)
{
  if (self->order != NULL) {
    duplicate_things(self, rows);
    return;
  }
  commit(self, rp_edit_duplicate_rows(get_root(self), self->path, (guint *)rows->data, rows->len),
         ngettext("Duplicate Row", "Duplicate Rows", rows->len), last_of(rows) + 1, rows->len);
}

/* Other places may use a name, so this asks first if they do. */
static void
delete_named_rows(RpTable *self, GArray *rows)
{
  g_auto(GStrv) paths = g_new0(char *, rows->len + 1);

  for (guint i = 0; i < rows->len; i++)
    paths[i] = rp_path_nth(self->path, self->list, g_array_index(rows, guint, i));
  /* If the open thing went, the battle would take the table's place. */
  if (self->order != NULL)
    rp_session_select(self->session, self->path);
  rp_things_delete(GTK_WIDGET(self), self->session, paths);
}

static void
delete_rows(RpTable *self, GArray *rows)
{
  guint n_left = rp_node_get_length(self->list) - rows->len;

  if (is_of_map(self)) {
    delete_named_rows(self, rows);
    return;
  }
  commit(self, rp_edit_remove_rows(get_root(self), self->path, (guint *)rows->data, rows->len),
         ngettext("Delete Row", "Delete Rows", rows->len), MIN(first_of(rows), MAX(n_left, 1) - 1),
         n_left > 0);
}

static void
move_up(RpTable *self, GArray *rows)
{
  rp_table_move_selection(self, MAX(first_of(rows), 1) - 1);
}

static void
move_down(RpTable *self, GArray *rows)
{
  rp_table_move_selection(self, MIN(last_of(rows) + 2, rp_node_get_length(self->list)));
}

/* The selected rows, extra ones too. */
static RpNode *
gather_selection(RpTable *self)
{
  g_autoptr(GtkBitset) rows = rp_row_view_dup_selection(self->view);
  g_autoptr(GArray) nodes = rp_children_new(0);
  GtkBitsetIter iter;
  guint row;

  for (gboolean more = gtk_bitset_iter_init_first(&iter, rows, &row); more;
       more = gtk_bitset_iter_next(&iter, &row)) {
    RpNode *node = rp_table_get_row(self, row).node;
    const char *name = rp_node_get_key(self->list, row);

    rp_children_add(nodes, NULL,
                    name != NULL ? rp_node_with(node, "name", rp_node_new_text(name))
                                 : rp_node_ref(node));
  }
  return rp_children_to_list(nodes);
}

static void
copy_rows(RpTable *self, GArray *rows)
{
  g_autoptr(RpNode) list = rp_table_copies_range(self) ? NULL : gather_selection(self);

  if (list != NULL)
    rp_table_copy(self, list);
  else
    rp_table_copy_range(self);
}

static void
clear_range(RpTable *self)
{
  RpRange range = rp_table_get_range(self);
  g_autoptr(GError) error = NULL;

  /* Names stay, as does what is worked out. */
  range.first_column = MAX(range.first_column, 1);
  while (range.first_column <= range.last_column &&
         rp_table_get_column(self, range.first_column)->key == NULL)
    range.first_column++;
  if (range.first_column <= range.last_column &&
      !rp_table_paste_range(self, &range, "", _("Clear Cells"), &error))
    rp_session_tell(self->session, error->message);
  gtk_bitset_unref(range.rows);
}

static void
cut_rows(RpTable *self, GArray *rows)
{
  copy_rows(self, rows);
  if (rp_table_copies_range(self))
    clear_range(self);
  else
    delete_rows(self, rows);
}

static void
paste_rows(RpTable *self, GArray *rows)
{
  rp_table_paste(self, find_insertion_point(self));
}

static void
edit_cell(RpTable *self, GArray *rows)
{
  rp_table_start_editing(self, NULL);
}

static void
clear_cell(RpTable *self, GArray *rows)
{
  RpCellSpot cursor = rp_row_view_get_cursor(self->view);
  g_autofree char *path = rp_table_locate(self, cursor);
  const RpColumn *column = rp_table_get_column(self, cursor.column);

  if (rp_row_view_get_anchor(self->view) > 0)
    clear_range(self);
  else if (path != NULL && column->edit == NULL && !column->names)
    set_in_selection(self, path, NULL, _("Clear Cell"));
}

static void
show_menu(RpTable *self, GArray *rows)
{
  rp_row_view_open_menu(self->view);
}

typedef enum {
  NEEDS_LIST,
  NEEDS_OWN_ORDER,
  NEEDS_ANY_ROW,
  NEEDS_OWN_ROW,
  NEEDS_MOVABLE_ROW,
} Need;

static const struct {
  const char *name;
  Need need;
  void (*run)(RpTable *self, GArray *rows);
} actions[] = {
  { "table.add", NEEDS_LIST, add_row },
  { "table.insert", NEEDS_OWN_ORDER, insert_row },
  { "table.duplicate", NEEDS_OWN_ROW, duplicate_rows },
  { "table.delete", NEEDS_OWN_ROW, delete_rows },
  { "table.move-up", NEEDS_MOVABLE_ROW, move_up },
  { "table.move-down", NEEDS_MOVABLE_ROW, move_down },
  { "table.cut", NEEDS_OWN_ROW, cut_rows },
  { "table.copy", NEEDS_ANY_ROW, copy_rows },
  { "table.paste", NEEDS_LIST, paste_rows },
  { "table.edit", NEEDS_OWN_ROW, edit_cell },
  { "table.clear", NEEDS_OWN_ROW, clear_cell },
  { "table.menu", NEEDS_ANY_ROW, show_menu },
};

static const RpShortcut shortcuts[] = {
  { "table.add", "<Control>Return|<Control>KP_Enter", N_("Add a row"), TRUE },
  { "table.insert", "Insert|<Control><Shift>Return", N_("Insert a row above"), TRUE },
  { "table.edit", "Return|F2", N_("Edit the cell, in every selected row"), TRUE },
  { "table.clear", "BackSpace", N_("Clear the cell"), TRUE },
  { "table.duplicate", "<Control>d", N_("Duplicate rows"), TRUE },
  { "table.delete", "Delete|KP_Delete", N_("Delete rows"), TRUE },
  { "table.move-up", "<Alt>Up", N_("Move rows up"), TRUE },
  { "table.move-down", "<Alt>Down", N_("Move rows down"), TRUE },
  { "table.cut", "<Control>x", N_("Cut rows or cells"), TRUE },
  { "table.copy", "<Control>c", N_("Copy rows or cells"), TRUE },
  { "table.paste", "<Control>v", N_("Paste rows or cells"), TRUE },
  { "table.menu", "<Shift>F10|Menu", N_("Open the row menu"), TRUE },
  { 0 },
};

const RpFeature rp_table_feature = { N_("Tables"), .shortcuts = shortcuts };

static void
activate(GtkWidget *widget, const char *name, GVariant *parameter)
{
  RpTable *self = RP_TABLE(widget);
  g_autoptr(GArray) rows = rp_table_dup_selection(self);

  rp_table_stop_editing(self);
  for (gsize i = 0; i < G_N_ELEMENTS(actions); i++) {
    if (g_str_equal(actions[i].name, name))
      actions[i].run(self, rows);
  }
}

/* Flips a switch in all selected rows, to the opposite of what the first one has. */
static void
activate_toggle(GtkWidget *widget, const char *name, GVariant *parameter)
{
  RpTable *self = RP_TABLE(widget);
  g_autoptr(GArray) rows = rp_table_dup_selection(self);
  g_autofree char *row_path = rp_path_nth(self->path, self->list, first_of(rows));
  g_autofree char *path = rp_path_join(row_path, g_variant_get_string(parameter, NULL), NULL);

  rp_table_toggle(self, path);
}

void
rp_table_toggle(RpTable *self, const char *path)
{
  const RpField *field = rp_path_get_field(get_root(self), path, NULL);
  g_autofree char *record = rp_path_get_parent(path);
  gboolean is_on = rp_node_get_bool(rp_path_lookup(get_root(self), record), field->key);

  set_in_selection(self, path, rp_node_new_bool(!is_on), _(field->label));
}

void
rp_table_install_actions(GtkWidgetClass *widget_class)
{
  for (gsize i = 0; i < G_N_ELEMENTS(actions); i++)
    gtk_widget_class_install_action(widget_class, actions[i].name, NULL, activate);
  gtk_widget_class_install_action(widget_class, "table.toggle", "s", activate_toggle);
}

void
rp_table_update_actions(RpTable *self)
{
  g_autoptr(GtkBitset) rows = rp_row_view_dup_selection(self->view);
  const gboolean met[] = {
    [NEEDS_LIST] = self->path != NULL,
    [NEEDS_OWN_ORDER] = self->path != NULL && self->order == NULL,
    [NEEDS_ANY_ROW] = !gtk_bitset_is_empty(rows),
    [NEEDS_OWN_ROW] = gtk_bitset_get_minimum(rows) < rp_node_get_length(self->list),
    [NEEDS_MOVABLE_ROW] =
        self->order == NULL && gtk_bitset_get_minimum(rows) < rp_node_get_length(self->list),
  };

  for (gsize i = 0; i < G_N_ELEMENTS(actions); i++)
    gtk_widget_action_set_enabled(GTK_WIDGET(self), actions[i].name, met[actions[i].need]);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "table.toggle", met[NEEDS_OWN_ROW]);
}

void
rp_table_set_up_actions(RpTable *self)
{
  rp_menu_button_offer(self->menu_button, self->menu);
  rp_shortcuts_bind_local(GTK_WIDGET(self), shortcuts);
  rp_row_view_set_menu(self->view, self->menu);
}
