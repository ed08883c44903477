/* What the pointer and the keyboard do in a row view, beyond what its list does by itself. */
#include "editor/table/row-view-private.h"

#include "editor/widgets/list-view.h"
#include "editor/widgets/menus.h"

enum {
  SELECTED,
  ACTIVATE,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

void
rp_row_view_install_signals(void)
{
  signals[SELECTED] = g_signal_new("selected", RP_TYPE_ROW_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
  signals[ACTIVATE] = g_signal_new("activate", RP_TYPE_ROW_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
}

gboolean
rp_row_view_select_cursor(RpRowView *self)
{
  g_autoptr(GtkBitset) rows = rp_row_view_dup_selection(self);

  if (gtk_bitset_contains(rows, self->cursor.row) || rp_row_view_get_length(self) == 0)
    return FALSE;
  rp_row_view_select_row(self, (int)self->cursor.row);
  g_signal_emit(self, signals[SELECTED], 0);
  return TRUE;
}

/* The row that has the keyboard's focus, or else the cursor's. */
static guint
find_focused_row(RpRowView *self)
{
  GtkWidget *item = gtk_widget_get_focus_child(self->list);
  GtkWidget *row = item != NULL ? gtk_widget_get_first_child(item) : NULL;

  return row != NULL ? rp_drawn_row_get_position(RP_DRAWN_ROW(row)) : self->cursor.row;
}

static void
on_selection_changed(RpRowView *self)
{
  g_autoptr(GtkBitset) rows = rp_row_view_dup_selection(self);
  guint row = find_focused_row(self);

  if (self->selecting)
    return;
  if (!gtk_bitset_contains(rows, row) && !gtk_bitset_is_empty(rows))
    row = gtk_bitset_get_minimum(rows);
  self->row_to_reveal = GTK_INVALID_LIST_POSITION;
  self->cursor.line = self->cursor.row == row ? self->cursor.line : 0;
  self->cursor.row = row;
  rp_row_view_refresh_cursor(self);
  g_signal_emit(self, signals[SELECTED], 0);
}

static void
on_activate(RpRowView *self, guint row)
{
  if (!gtk_selection_model_is_selected(GTK_SELECTION_MODEL(self->model), row))
    gtk_selection_model_select_item(GTK_SELECTION_MODEL(self->model), row, TRUE);
  g_signal_emit(self, signals[ACTIVATE], 0);
}

void
rp_row_view_set_menu(RpRowView *self, GMenuModel *menu)
{
  g_set_object(&self->menu, menu);
}

void
rp_row_view_open_menu_at(RpRowView *self, double x, double y)
{
  if (self->menu == NULL)
    return;
  if (self->popover == NULL) {
    self->popover =
        g_object_new(GTK_TYPE_POPOVER_MENU, "has-arrow", FALSE, "halign", GTK_ALIGN_START, NULL);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->popover));
    g_signal_connect_object(self->popover, "closed", G_CALLBACK(gtk_widget_grab_focus), self,
                            G_CONNECT_SWAPPED);
  }
  rp_menu_open_at(self->popover, self->menu, GTK_WIDGET(self), x, y);
}

void
rp_row_view_open_menu(RpRowView *self)
{
  graphene_rect_t cell = GRAPHENE_RECT_INIT(0, 0, 0, 0);

  rp_row_view_get_bounds(self, self->cursor, &cell);
  rp_row_view_open_menu_at(self, cell.origin.x, cell.origin.y + cell.size.height);
}

static void
press_cell(RpRowView *self, RpCellSpot spot, guint button, int n_presses, gboolean extends)
{
  g_autoptr(GtkBitset) rows = rp_row_view_dup_selection(self);

  /* The menu is for the range that it opens on. */
  if (button != GDK_BUTTON_PRIMARY && self->anchor > 0 && gtk_bitset_contains(rows, spot.row))
    spot.column = self->cursor.column;
  else if (!extends)
    self->anchor = 0;
  else if (self->anchor == 0 && spot.column != self->cursor.column &&
           gtk_widget_has_css_class(GTK_WIDGET(self), "ranged"))
    self->anchor = self->cursor.column;
  self->cursor = spot;
  rp_row_view_refresh_cursor(self);
  if (button != GDK_BUTTON_PRIMARY) {
    gtk_widget_grab_focus(GTK_WIDGET(self));
    if (!gtk_bitset_contains(rows, spot.row))
      gtk_selection_model_select_item(GTK_SELECTION_MODEL(self->model), spot.row, TRUE);
  } else if (n_presses == 1 && gtk_bitset_get_size(rows) == 1 &&
             gtk_bitset_contains(rows, spot.row)) {
    g_signal_emit(self, signals[SELECTED], 0);
  }
}

static void
on_pressed(RpRowView *self, int n_presses, double x, double y, GtkGestureSingle *click)
{
  guint button = gtk_gesture_single_get_current_button(click);
  GdkModifierType state = gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(click));
  RpCellSpot spot;

  if (rp_row_view_pick(self, x, y, &spot))
    press_cell(self, spot, button, n_presses, (state & GDK_SHIFT_MASK) != 0);
  else if (gtk_widget_pick(GTK_WIDGET(self), x, y, GTK_PICK_DEFAULT) == self->list ||
           rp_row_view_get_length(self) == 0)
    gtk_widget_grab_focus(GTK_WIDGET(self));
}

static void
on_released(RpRowView *self, int n_presses, double x, double y, GtkGestureSingle *click)
{
  if (gtk_gesture_single_get_current_button(click) == GDK_BUTTON_SECONDARY)
    rp_row_view_open_menu_at(self, x, y);
}

/* The list would move only its own focus, which is not drawn. With Ctrl, the arrows move the cursor
 * and leave the selection, and Home and End select as they do in a spreadsheet. */
static gboolean
move_cursor_with_control(RpRowView *self, guint key)
{
  int last = (int)rp_row_view_get_length(self) - 1;
  int row = (int)self->cursor.row + (key == GDK_KEY_Down) - (key == GDK_KEY_Up);

  if (key == GDK_KEY_Home || key == GDK_KEY_End) {
    rp_row_view_select_row(self, key == GDK_KEY_Home ? 0 : last);
    g_signal_emit(self, signals[SELECTED], 0);
  } else if (key == GDK_KEY_Up || key == GDK_KEY_Down) {
    self->cursor.row = CLAMP(row, 0, last);
    self->cursor.line = 0;
    gtk_widget_grab_focus(GTK_WIDGET(self));
    rp_row_view_refresh_cursor(self);
  } else {
    return GDK_EVENT_PROPAGATE;
  }
  return GDK_EVENT_STOP;
}

/* Taking the focus selects nothing, so that it can pass through on its way to the open thing's
 * form. The first arrow selects the row that it came in at. */
static gboolean
on_key_pressed(RpRowView *self, guint key, guint code, GdkModifierType state)
{
  if ((state & gtk_accelerator_get_default_mod_mask()) == GDK_CONTROL_MASK)
    return move_cursor_with_control(self, key);
  /* Home, the arrows, the page keys and End lie side by side. */
  if (key >= GDK_KEY_Home && key <= GDK_KEY_End && !(state & GDK_SHIFT_MASK))
    rp_row_view_set_anchor(self, 0);
  if (key == GDK_KEY_Up || key == GDK_KEY_Down)
    return rp_row_view_select_cursor(self);
  if (key != GDK_KEY_Menu && (key != GDK_KEY_F10 || !(state & GDK_SHIFT_MASK)))
    return GDK_EVENT_PROPAGATE;
  rp_row_view_select_cursor(self);
  rp_row_view_open_menu(self);
  return GDK_EVENT_STOP;
}

void
rp_row_view_set_up_input(RpRowView *self)
{
  GtkEventController *click = GTK_EVENT_CONTROLLER(gtk_gesture_click_new());
  GtkEventController *keys = gtk_event_controller_key_new();

  gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(click), 0);
  gtk_event_controller_set_propagation_phase(click, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped(click, "pressed", G_CALLBACK(on_pressed), self);
  g_signal_connect_swapped(click, "released", G_CALLBACK(on_released), self);
  gtk_widget_add_controller(GTK_WIDGET(self), click);
  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_pressed), self);
  gtk_widget_add_controller(self->list, keys);
  g_signal_connect_swapped(self->model, "selection-changed", G_CALLBACK(on_selection_changed),
                           self);
  g_signal_connect_swapped(self->list, "activate", G_CALLBACK(on_activate), self);
  rp_list_activate_on_release(self->list);
}
