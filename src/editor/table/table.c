/* The table as a widget: following the session's document and selection. */
#include <glib/gi18n.h>
#include <string.h>

#include "editor/editor.h"
#include "editor/table/table-private.h"
#include "editor/widgets/widget.h"

#define N_PINNED_COLUMNS 2 /* the margin and the names */

G_DEFINE_FINAL_TYPE(RpTable, rp_table, GTK_TYPE_BOX)

static guint picked_signal;
static guint bound_signal;
static guint list_changed_signal;

RpSession *
rp_table_get_session(RpTable *self)
{
  return self->session;
}

const char *
rp_table_get_path(RpTable *self)
{
  return self->path;
}

RpNode *
rp_table_get_list(RpTable *self)
{
  return self->list;
}

static guint
find_index(RpTable *self, guint position)
{
  if (self->order == NULL)
    return position;
  return position < self->order->len ? g_array_index(self->order, guint, position) : G_MAXUINT;
}

RpRow
rp_table_get_row(RpTable *self, guint position)
{
  guint index = find_index(self, position);
  guint length = rp_node_get_length(self->list);
  RpNode *node = index < length ? rp_node_get_nth(self->list, index)
                                : rp_node_get_nth(self->extra_rows, index - length);

  return (RpRow){ self, node, index };
}

GtkBox *
rp_table_get_start_tools(RpTable *self)
{
  return self->start_tools;
}

GtkBox *
rp_table_get_end_tools(RpTable *self)
{
  return self->end_tools;
}

GtkBox *
rp_table_get_empty_page(RpTable *self)
{
  return GTK_BOX(self->empty_page);
}

RpRowView *
rp_table_get_view(RpTable *self)
{
  return self->view;
}

void
rp_table_add_cover(RpTable *self, GtkWidget *cover)
{
  gtk_overlay_add_overlay(self->overlay, cover);
  gtk_widget_insert_after(cover, GTK_WIDGET(self->overlay), GTK_WIDGET(self->view));
}

void
rp_table_extend_menu(RpTable *self, GMenuModel *section)
{
  g_menu_append_section(self->own_menu, NULL, section);
}

GtkBitset *
rp_table_dup_selected_indexes(RpTable *self)
{
  g_autoptr(GtkBitset) selected = rp_row_view_dup_selection(self->view);
  GtkBitset *rows = self->order != NULL ? gtk_bitset_new_empty() : gtk_bitset_copy(selected);

  for (guint i = 0; self->order != NULL && i < self->order->len; i++) {
    if (gtk_bitset_contains(selected, i))
      gtk_bitset_add(rows, find_index(self, i));
  }
  gtk_bitset_remove_range_closed(rows, rp_node_get_length(self->list), G_MAXUINT);
  return rows;
}

GArray *
rp_table_dup_selection(RpTable *self)
{
  g_autoptr(GtkBitset) selected = rp_table_dup_selected_indexes(self);
  GArray *rows = g_array_new(FALSE, FALSE, sizeof(guint));
  GtkBitsetIter iter;
  guint row;

  for (gboolean more = gtk_bitset_iter_init_first(&iter, selected, &row); more;
       more = gtk_bitset_iter_next(&iter, &row))
    g_array_append_val(rows, row);
  return rows;
}

void
rp_table_select_range(RpTable *self, guint first, guint count)
{
  g_autoptr(GtkBitset) rows = gtk_bitset_new_range(first, count);

  if (count > 0)
    rp_session_select_rows(self->session, self->path, rows, first);
  else
    rp_session_select(self->session, self->path);
}

gboolean
rp_table_has_selection(RpTable *self)
{
  return self->path != NULL &&
         rp_path_find_row(rp_session_get_selection(self->session), self->path, self->list) >= 0;
}

void
rp_table_announce_pick(RpTable *self)
{
  g_signal_emit(self, picked_signal, 0, rp_row_view_get_cursor(self->view).row);
}

void
rp_table_publish_selection(RpTable *self)
{
  g_autoptr(GtkBitset) rows = rp_table_dup_selected_indexes(self);
  guint current = find_index(self, rp_row_view_get_cursor(self->view).row);

  self->publishing = TRUE;
  if (!gtk_bitset_is_empty(rows))
    rp_session_select_rows(self->session, self->path, rows,
                           MIN(current, gtk_bitset_get_maximum(rows)));
  else if (self->path != NULL)
    rp_session_select(self->session, self->path);
  self->publishing = FALSE;
  rp_table_update_actions(self);
  rp_table_announce_pick(self);
}

/* A selected field, such as that of a problem, takes the cursor to its column. */
static void
point_at_field(RpTable *self)
{
  g_auto(GStrv) keys = rp_path_split(rp_session_get_selection(self->session) + strlen(self->path));

  for (guint i = 0; keys[1] != NULL && i < self->n_columns; i++) {
    const RpColumn *column = &self->columns[i];

    if (g_strcmp0(column->key, keys[1]) == 0 &&
        (column->entry == NULL || g_strcmp0(column->entry, keys[2]) == 0))
      rp_table_set_cursor(self, i);
  }
}

static void
select_in_order(RpTable *self, GtkBitset *indexes, guint current_index)
{
  g_autoptr(GtkBitset) rows = gtk_bitset_new_empty();
  guint current = GTK_INVALID_LIST_POSITION;

  for (guint i = 0; i < self->order->len; i++) {
    if (gtk_bitset_contains(indexes, find_index(self, i)))
      gtk_bitset_add(rows, i);
    if (find_index(self, i) == current_index)
      current = i;
  }
  rp_row_view_select(self->view, rows, current);
}

static void
show_selection(RpTable *self)
{
  g_autoptr(GtkBitset) rows = NULL;
  int current;

  if (self->path == NULL)
    return;
  rows = rp_session_get_rows(self->session, self->path);
  current = rp_path_find_row(rp_session_get_selection(self->session), self->path, self->list);
  if (self->order != NULL)
    select_in_order(self, rows, current);
  else
    rp_row_view_select(self->view, rows, current);
  if (current >= 0)
    point_at_field(self);
  rp_table_update_actions(self);
}

static void
refresh(RpTable *self)
{
  guint length = rp_node_get_length(self->list) + rp_node_get_length(self->extra_rows);
  gboolean had_focus = rp_widget_contains_focus(GTK_WIDGET(self->view));

  rp_row_view_refresh(self->view, self->order != NULL ? self->order->len : length);
  gtk_widget_set_visible(self->empty_page, length == 0);
  rp_table_update_actions(self);
  /* The focus stays in the table when its row goes. */
  if (had_focus && !rp_widget_contains_focus(GTK_WIDGET(self->view)))
    gtk_widget_grab_focus(GTK_WIDGET(self));
}

static void
read_list(RpTable *self)
{
  RpNode *root = rp_session_get_root(self->session);
  RpNode *list = self->path != NULL ? rp_node_ref(rp_path_lookup(root, self->path)) : NULL;
  g_autoptr(RpNode) old_list = self->list;

  self->list = list;
  if (list != old_list) {
    g_signal_emit(self, list_changed_signal, 0, old_list);
    rp_table_choose_columns(self, old_list);
  }
  refresh(self);
}

/* The form edits all selected rows, which must be in sight. */
static void
deselect_hidden_rows(RpTable *self)
{
  g_autoptr(GtkBitset) selected = rp_session_get_rows(self->session, self->path);
  g_autoptr(GtkBitset) shown = rp_table_dup_selected_indexes(self);

  if (gtk_bitset_get_size(selected) > 1 && !gtk_bitset_equals(selected, shown))
    rp_table_publish_selection(self);
}

void
rp_table_set_order(RpTable *self, GArray *order)
{
  g_clear_pointer(&self->order, g_array_unref);
  self->order = order;
  rp_column_header_pin(rp_row_view_get_header(self->view), N_PINNED_COLUMNS);
  gtk_widget_hide(self->move_buttons);
  gtk_widget_add_css_class(GTK_WIDGET(self->view), "ruled");
  gtk_widget_add_css_class(GTK_WIDGET(self->view), "ranged");
  refresh(self);
  show_selection(self);
  if (self->path != NULL)
    deselect_hidden_rows(self);
}

void
rp_table_bind(RpTable *self, const char *list_path)
{
  if (g_strcmp0(self->path, list_path) == 0)
    return;
  rp_table_stop_editing(self);
  g_free(self->path);
  self->path = g_strdup(list_path);
  g_clear_pointer(&self->extra_rows, rp_node_unref);
  read_list(self);
  rp_row_view_set_playing_row(self->view, -1);
  rp_row_view_reveal(self->view, 0);
  show_selection(self);
  g_signal_emit(self, bound_signal, 0);
}

static void
on_selection_changed(RpTable *self)
{
  g_autofree char *thing = rp_session_dup_open_path(self->session, self->section);

  if (self->publishing)
    return;
  rp_table_stop_editing(self);
  rp_row_view_set_anchor(self->view, 0);
  /* While another sort of thing is open the table is out of sight, and keeps its rows for later. */
  if (thing != NULL) {
    g_autofree char *path = rp_path_join(thing, self->key, NULL);

    rp_table_bind(self, path);
  }
  show_selection(self);
}

void
rp_table_follow(RpTable *self, const char *section, const char *key)
{
  self->section = section;
  self->key = key;
  on_selection_changed(self);
}

void
rp_table_set_extra_rows(RpTable *self, RpNode *rows)
{
  rp_node_ref(rows);
  rp_node_unref(self->extra_rows);
  self->extra_rows = rows;
  rp_table_choose_columns(self, self->list);
  refresh(self);
}

/* The table scrolls along with the playhead, but never away from someone who is working in it, as
 * they may be while a rehearsal loops. */
static gboolean
should_follow(RpTable *self, RpPlayer *player)
{
  if (rp_player_get_tick(player) == self->marked_tick || self->editor != NULL || self->dragging)
    return FALSE;
  return rp_player_get_playing(player) ? rp_player_get_scratch(player) == NULL
                                       : !rp_widget_contains_focus(GTK_WIDGET(self->view));
}

void
rp_table_set_playing(RpTable *self, GtkBitset *rows)
{
  RpPlayer *player = rp_session_get_player(self->session);

  if (rp_row_view_set_playing(self->view, rows) && !gtk_bitset_is_empty(rows) &&
      should_follow(self, player))
    rp_row_view_reveal(self->view, gtk_bitset_get_minimum(rows));
  self->marked_tick = rp_player_get_tick(player);
}

RpTable *
rp_table_new(RpSession *session, const RpTableKind *kind)
{
  RpTable *self = g_object_new(RP_TYPE_TABLE, NULL);

  self->session = g_object_ref(session);
  self->kind = kind;
  adw_button_content_set_label(self->add_content, _(kind->add_label));
  rp_widget_set_accessible_label(self->add_button, _(kind->add_label));
  gtk_label_set_label(self->empty_title, _(kind->empty_title));
  gtk_label_set_label(self->empty_hint, _(kind->empty_hint));
  rp_table_add_columns(self);
  refresh(self);
  g_signal_connect_object(session, "changed", G_CALLBACK(read_list), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(session, "selection-changed", G_CALLBACK(on_selection_changed), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(session, "problems-changed", G_CALLBACK(refresh), self,
                          G_CONNECT_SWAPPED);
  return self;
}

static gboolean
rp_table_grab_focus(GtkWidget *widget)
{
  RpTable *self = RP_TABLE(widget);

  return (rp_row_view_get_length(self->view) > 0 &&
          gtk_widget_grab_focus(GTK_WIDGET(self->view))) ||
         gtk_widget_grab_focus(self->add_button);
}

static void
on_empty_page_pressed(RpTable *self)
{
  gtk_widget_grab_focus(GTK_WIDGET(self->view));
}

static void
rp_table_dispose(GObject *object)
{
  RpTable *self = RP_TABLE(object);

  g_signal_handlers_disconnect_by_data(self->session, self);
  gtk_widget_dispose_template(GTK_WIDGET(self), RP_TYPE_TABLE);
  G_OBJECT_CLASS(rp_table_parent_class)->dispose(object);
}

static void
rp_table_finalize(GObject *object)
{
  RpTable *self = RP_TABLE(object);

  g_object_unref(self->session);
  g_free(self->path);
  rp_node_unref(self->list);
  rp_node_unref(self->extra_rows);
  g_free(self->columns);
  g_clear_pointer(&self->order, g_array_unref);
  G_OBJECT_CLASS(rp_table_parent_class)->finalize(object);
}

static void
rp_table_class_init(RpTableClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = rp_table_dispose;
  G_OBJECT_CLASS(klass)->finalize = rp_table_finalize;
  widget_class->grab_focus = rp_table_grab_focus;
  picked_signal = g_signal_new("picked", RP_TYPE_TABLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_UINT);
  bound_signal =
      g_signal_new("bound", RP_TYPE_TABLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  list_changed_signal = g_signal_new("list-changed", RP_TYPE_TABLE, G_SIGNAL_RUN_LAST, 0, NULL,
                                     NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  g_type_ensure(RP_TYPE_ROW_VIEW);
  gtk_widget_class_set_template_from_resource(widget_class, RP_RESOURCE_PATH "table/table.ui");
  gtk_widget_class_bind_template_child(widget_class, RpTable, view);
  gtk_widget_class_bind_template_child(widget_class, RpTable, overlay);
  gtk_widget_class_bind_template_child(widget_class, RpTable, editor_frame);
  gtk_widget_class_bind_template_child(widget_class, RpTable, editor_label);
  gtk_widget_class_bind_template_child(widget_class, RpTable, add_button);
  gtk_widget_class_bind_template_child(widget_class, RpTable, add_content);
  gtk_widget_class_bind_template_child(widget_class, RpTable, move_buttons);
  gtk_widget_class_bind_template_child(widget_class, RpTable, start_tools);
  gtk_widget_class_bind_template_child(widget_class, RpTable, end_tools);
  gtk_widget_class_bind_template_child(widget_class, RpTable, empty_page);
  gtk_widget_class_bind_template_child(widget_class, RpTable, empty_title);
  gtk_widget_class_bind_template_child(widget_class, RpTable, empty_hint);
  gtk_widget_class_bind_template_child(widget_class, RpTable, menu_button);
  gtk_widget_class_bind_template_child(widget_class, RpTable, menu);
  gtk_widget_class_bind_template_child(widget_class, RpTable, own_menu);
  gtk_widget_class_bind_template_callback(widget_class, rp_table_publish_selection);
  gtk_widget_class_bind_template_callback(widget_class, on_empty_page_pressed);
  rp_table_install_actions(widget_class);
}

static void
rp_table_init(RpTable *self)
{
  self->drop_position = -1;
  gtk_widget_init_template(GTK_WIDGET(self));
  rp_table_set_up_actions(self);
  rp_table_set_up_editing(self);
  rp_table_set_up_dragging(self);
}
