/* Editing a cell in place: the field's own control is laid over it, as in a spreadsheet. */
#include <glib/gi18n.h>

#include "editor/forms/controls/field-editor.h"
#include "editor/forms/places/name-entry.h"
#include "editor/table/table-private.h"
#include "editor/widgets/typing.h"
#include "editor/widgets/widget.h"

#define MIN_EDITOR_WIDTH 100
#define MIN_CONDITION_WIDTH 340

static gboolean
is_editable(RpTable *self, RpCellSpot spot)
{
  g_autofree char *path = rp_table_locate(self, spot);

  return path != NULL && rp_column_header_is_shown(rp_row_view_get_header(self->view), spot.column);
}

static gboolean
holds(RpTable *self, RpCellSpot spot, RpKind kind)
{
  g_autofree char *path = rp_table_locate(self, spot);
  const RpField *field =
      path != NULL ? rp_path_get_field(rp_session_get_root(self->session), path, NULL) : NULL;

  return field != NULL && field->kind == kind;
}

/* Moves the cursor to the next value of its row in @direction, which is 1 or -1. With @by_line it
 * visits each value of a cell that holds several. */
static gboolean
step_cursor(RpTable *self, int direction, gboolean by_line)
{
  RpCellSpot spot = rp_row_view_get_cursor(self->view);
  guint line = by_line ? 0 : spot.line;

  spot.line += direction;
  if (!by_line || spot.line == G_MAXUINT || !is_editable(self, spot)) {
    spot.line = 0;
    do {
      spot.column += direction;
      if (spot.column - 1 >= self->n_columns)
        return FALSE;
    } while (!is_editable(self, spot));
    spot.line = is_editable(self, (RpCellSpot){ spot.row, spot.column, line }) ? line : 0;
  }
  rp_row_view_set_cursor(self->view, spot.column, spot.line);
  return TRUE;
}

void
rp_table_stop_editing(RpTable *self)
{
  GtkWidget *editor = g_steal_pointer(&self->editor);

  if (editor == NULL)
    return;
  g_signal_handlers_disconnect_by_data(editor, self);
  rp_session_finish_editing(self->session);
  rp_session_seal(self->session);
  if (gtk_widget_get_focus_child(self->editor_frame) != NULL)
    gtk_widget_grab_focus(GTK_WIDGET(self));
  gtk_widget_hide(self->editor_frame);
  gtk_box_remove(GTK_BOX(self->editor_frame), editor);
}

/* The values of a summary have no lines of their own, so the cursor goes back to the first. */
static void
close_editor(RpTable *self)
{
  RpCellSpot cursor = rp_row_view_get_cursor(self->view);

  if (self->editor != NULL && cursor.column > 0 &&
      rp_table_get_column(self, cursor.column)->key == NULL)
    rp_row_view_set_cursor(self->view, cursor.column, 0);
  rp_table_stop_editing(self);
}

/* Tab goes on to the next value that is typed or picked, and so passes the switches. */
static void
edit_next(RpTable *self, int direction)
{
  rp_table_stop_editing(self);
  while (step_cursor(self, direction, TRUE)) {
    if (!holds(self, rp_row_view_get_cursor(self->view), RP_KIND_BOOL)) {
      rp_table_start_editing(self, NULL);
      return;
    }
  }
}

static void
add_keys(RpTable *self, GtkWidget *widget, GtkPropagationPhase phase, GCallback on_key)
{
  GtkEventController *keys = gtk_event_controller_key_new();

  gtk_event_controller_set_propagation_phase(keys, phase);
  g_signal_connect_swapped(keys, "key-pressed", on_key, self);
  gtk_widget_add_controller(widget, keys);
}

/* 1 for Tab, -1 for Shift+Tab, and otherwise 0. */
static int
read_tab(guint key, GdkModifierType state)
{
  if (key != GDK_KEY_Tab && key != GDK_KEY_ISO_Left_Tab)
    return 0;
  return state & GDK_SHIFT_MASK ? -1 : 1;
}

static void
on_done(RpTable *self)
{
  if (self->editor != NULL && self->tab_direction != 0)
    edit_next(self, self->tab_direction);
  else
    close_editor(self);
}

static gboolean
on_list_key(RpTable *self, guint key, guint code, GdkModifierType state)
{
  self->tab_direction = read_tab(key, state);
  return GDK_EVENT_PROPAGATE;
}

/* An open list keeps its keys to itself, so the table listens in for the Tab that closes it. */
static void
watch_open_list(RpTable *self)
{
  GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self)));
  GtkWidget *list = focus != NULL ? gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER) : NULL;

  self->tab_direction = 0;
  if (list != NULL && gtk_widget_is_ancestor(list, self->editor_frame))
    add_keys(self, list, GTK_PHASE_CAPTURE, G_CALLBACK(on_list_key));
}

static void
show_editor(RpTable *self, int least_width, const char *label)
{
  gtk_label_set_label(self->editor_label, label);
  gtk_widget_set_visible(GTK_WIDGET(self->editor_label), label != NULL);
  gtk_widget_set_hexpand(self->editor, TRUE);
  gtk_widget_set_size_request(self->editor, least_width, -1);
  gtk_box_append(GTK_BOX(self->editor_frame), self->editor);
  gtk_widget_show(self->editor_frame);
}

static void
open_name(RpTable *self, const char *path, const char *typed)
{
  self->editor = g_object_new(RP_TYPE_NAME_ENTRY, NULL);
  rp_widget_set_accessible_label(self->editor, _("Name"));
  rp_name_entry_bind(RP_NAME_ENTRY(self->editor), self->session, path);
  g_signal_connect_swapped(self->editor, "activate", G_CALLBACK(close_editor), self);
  show_editor(self, MIN_EDITOR_WIDTH, NULL);
  gtk_widget_grab_focus(self->editor);
  if (typed != NULL) {
    gtk_editable_set_text(GTK_EDITABLE(self->editor), typed);
    gtk_editable_set_position(GTK_EDITABLE(self->editor), -1);
  }
}

static void
open_editor(RpTable *self, const char *path, const char *typed)
{
  RpNode *root = rp_session_get_root(self->session);
  g_autoptr(GtkBitset) rows = rp_table_dup_selected_indexes(self);
  g_autofree char *place = rp_table_find_common_place(self, path);
  const RpColumn *column = rp_table_get_column(self, rp_row_view_get_cursor(self->view).column);
  const RpField *field = rp_path_get_field(root, path, NULL);
  RpFieldEditor *editor = RP_FIELD_EDITOR(rp_field_editor_new(self->session));

  self->editor = GTK_WIDGET(editor);
  if (place != NULL && gtk_bitset_get_size(rows) > 1)
    rp_field_editor_bind_rows(editor, self->path, rows, place);
  else
    rp_field_editor_bind(editor, path);
  g_signal_connect_object(editor, "done", G_CALLBACK(on_done), self, G_CONNECT_SWAPPED);
  show_editor(self, column->wraps ? MIN_CONDITION_WIDTH : MIN_EDITOR_WIDTH,
              column->key == NULL ? _(field->label) : NULL);
  rp_field_editor_start(editor, typed);
  watch_open_list(self);
}

void
rp_table_start_editing(RpTable *self, const char *typed)
{
  RpCellSpot spot = rp_row_view_get_cursor(self->view);
  const RpColumn *column = rp_table_get_column(self, spot.column);
  g_autofree char *path = NULL;

  rp_table_stop_editing(self);
  if (!is_editable(self, spot)) {
    spot.line = 0;
    rp_row_view_set_cursor(self->view, spot.column, 0);
  }
  rp_row_view_select_cursor(self->view);
  path = rp_table_locate(self, spot);
  if (path == NULL || !rp_table_has_selection(self))
    return;
  rp_row_view_reveal(self->view, spot.row);
  if (column->edit != NULL)
    column->edit(self, typed);
  else if (column->names)
    open_name(self, path, typed);
  else if (holds(self, spot, RP_KIND_BOOL))
    rp_table_toggle(self, path);
  else if (holds(self, spot, RP_KIND_RECORD))
    gtk_widget_activate_action(GTK_WIDGET(self), "win.reveal", "s", path);
  else
    open_editor(self, path, typed);
}

void
rp_table_set_cursor(RpTable *self, guint column)
{
  rp_row_view_set_cursor(self->view, column + 1, 0);
}

static gboolean
on_editor_key(RpTable *self, guint key, guint code, GdkModifierType state)
{
  if (key == GDK_KEY_Escape)
    close_editor(self);
  else if (read_tab(key, state) != 0)
    edit_next(self, read_tab(key, state));
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static void
on_editor_left(RpTable *self)
{
  GtkRoot *window = gtk_widget_get_root(GTK_WIDGET(self));
  GtkWidget *focus = window != NULL ? gtk_root_get_focus(window) : NULL;

  if (focus != NULL && !gtk_widget_is_ancestor(focus, self->editor_frame))
    rp_table_stop_editing(self);
}

static void
on_realize(RpTable *self)
{
  g_signal_connect_object(gtk_widget_get_root(GTK_WIDGET(self)), "notify::focus-widget",
                          G_CALLBACK(on_editor_left), self, G_CONNECT_SWAPPED);
}

static gboolean
on_view_key(RpTable *self, guint key, guint code, GdkModifierType state)
{
  guint anchor = rp_row_view_get_anchor(self->view);

  /* As in a spreadsheet, Delete empties a marked range and leaves its rows. */
  if (anchor > 0 && (key == GDK_KEY_Delete || key == GDK_KEY_KP_Delete))
    return gtk_widget_activate_action(GTK_WIDGET(self), "table.clear", NULL);
  if (state & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK) ||
      (key != GDK_KEY_Left && key != GDK_KEY_Right) || rp_row_view_get_length(self->view) == 0)
    return GDK_EVENT_PROPAGATE;
  rp_row_view_select_cursor(self->view);
  if (anchor == 0)
    anchor = rp_row_view_get_cursor(self->view).column;
  step_cursor(self, key == GDK_KEY_Left ? -1 : 1, FALSE);
  rp_row_view_set_anchor(self->view, state & GDK_SHIFT_MASK ? anchor : 0);
  return GDK_EVENT_STOP;
}

static gboolean
locate_typing(gpointer data, graphene_rect_t *place)
{
  RpTable *self = data;
  RpCellSpot cursor = rp_row_view_get_cursor(self->view);

  rp_row_view_get_bounds(self->view, cursor, place);
  return is_editable(self, cursor) && !holds(self, cursor, RP_KIND_BOOL);
}

static void
start_typing(gpointer table, const char *text)
{
  rp_table_start_editing(table, text);
}

static void
on_activate(RpTable *self)
{
  rp_table_start_editing(self, NULL);
}

static gboolean
place_editor(RpTable *self, GtkWidget *child, GdkRectangle *place)
{
  int room = gtk_widget_get_width(GTK_WIDGET(self->overlay));
  graphene_rect_t cell = GRAPHENE_RECT_INIT(0, 0, 0, 0);
  GtkRequisition least;

  if (child != self->editor_frame)
    return FALSE;
  rp_row_view_get_bounds(self->view, rp_row_view_get_cursor(self->view), &cell);
  gtk_widget_get_preferred_size(child, &least, NULL);
  place->width = MAX(least.width, (int)cell.size.width + 2 * RP_COLUMN_PADDING);
  place->height = least.height;
  place->x = MAX(0, MIN((int)cell.origin.x - RP_COLUMN_PADDING, room - place->width));
  place->y = MAX(0, (int)(cell.origin.y + cell.size.height / 2) - least.height / 2);
  return TRUE;
}

static void
on_scrolled(RpTable *self)
{
  if (self->editor != NULL)
    gtk_widget_queue_allocate(GTK_WIDGET(self->overlay));
}

void
rp_table_set_up_editing(RpTable *self)
{
  static const RpTypingTarget cell = { locate_typing, start_typing };

  add_keys(self, GTK_WIDGET(self->view), GTK_PHASE_CAPTURE, G_CALLBACK(on_view_key));
  rp_typing_attach(GTK_WIDGET(self->view), &cell, self);
  add_keys(self, self->editor_frame, GTK_PHASE_BUBBLE, G_CALLBACK(on_editor_key));
  g_signal_connect(self, "realize", G_CALLBACK(on_realize), NULL);
  g_signal_connect_swapped(self->view, "activate", G_CALLBACK(on_activate), self);
  g_signal_connect_object(rp_row_view_get_adjustment(self->view), "value-changed",
                          G_CALLBACK(on_scrolled), self, G_CONNECT_SWAPPED);
  g_signal_connect_swapped(self->overlay, "get-child-position", G_CALLBACK(place_editor), self);
}
