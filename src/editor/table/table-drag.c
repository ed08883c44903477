/* Reordering a table's rows by dragging them, or marking a range where rows cannot be moved. */
#include "editor/table/table-private.h"

#define SCROLL_ZONE 36   /* how near an edge the pointer scrolls the table */
#define SCROLL_SPEED 0.3 /* pixels a frame, for each pixel within that zone */

static void
set_drop_position(RpTable *self, int position)
{
  if (self->drop_position == position)
    return;
  self->drop_position = position;
  rp_row_view_refresh_marks(self->view);
}

static void
stretch_range(RpTable *self)
{
  g_autoptr(GtkBitset) rows = gtk_bitset_new_empty();
  RpCellSpot spot;

  if (!rp_row_view_pick(self->view, self->pointer.x, self->pointer.y, &spot))
    return;
  gtk_bitset_add_range_closed(rows, MIN(self->pressed.row, spot.row),
                              MAX(self->pressed.row, spot.row));
  rp_row_view_select(self->view, rows, spot.row);
  rp_row_view_set_cursor(self->view, self->pressed.column > 0 ? MAX(spot.column, 1) : 0, 0);
  rp_row_view_set_anchor(self->view, MIN(self->pressed.column, self->n_columns));
}

/* The gap between rows that is nearest to the pointer. Off the rows it stays where it was. */
static void
aim(RpTable *self)
{
  guint length = rp_node_get_length(self->list);
  graphene_rect_t line;
  RpCellSpot spot;

  if (self->order != NULL) {
    stretch_range(self);
  } else if (rp_row_view_pick(self->view, SCROLL_ZONE, self->pointer.y, &spot) &&
             rp_row_view_get_bounds(self->view, spot, &line)) {
    gboolean is_below = spot.line > 0 || self->pointer.y > line.origin.y + line.size.height / 2;

    set_drop_position(self, (int)MIN(spot.row + is_below, length));
  } else if (rp_row_view_get_bounds(self->view, (RpCellSpot){ length - 1 }, &line) &&
             self->pointer.y > line.origin.y) {
    set_drop_position(self, (int)length);
  } else if (rp_row_view_get_bounds(self->view, (RpCellSpot){ 0 }, &line) &&
             self->pointer.y < line.origin.y) {
    set_drop_position(self, 0);
  }
}

static gboolean
scroll_near_edges(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  RpTable *self = RP_TABLE(widget);
  GtkAdjustment *scroll = rp_row_view_get_adjustment(self->view);
  double bottom = gtk_widget_get_height(GTK_WIDGET(self->view)) - SCROLL_ZONE / 2.0;
  double beyond = self->pointer.y - CLAMP(self->pointer.y, SCROLL_ZONE, bottom);

  if (self->dragging && beyond != 0) {
    gtk_adjustment_set_value(scroll, gtk_adjustment_get_value(scroll) + beyond * SCROLL_SPEED);
    aim(self);
  }
  return self->dragging;
}

static void
on_drag_begin(RpTable *self, double x, double y, GtkGesture *drag)
{
  if (!rp_row_view_pick(self->view, x, y, &self->pressed) ||
      self->pressed.row >= rp_node_get_length(self->list))
    gtk_gesture_set_state(drag, GTK_EVENT_SEQUENCE_DENIED);
}

static void
lift_rows(RpTable *self)
{
  g_autoptr(GtkBitset) rows = rp_row_view_dup_selection(self->view);
  guint pressed = rp_row_view_get_cursor(self->view).row;

  if (self->order != NULL)
    gtk_widget_grab_focus(GTK_WIDGET(self));
  else if (!gtk_bitset_contains(rows, pressed))
    rp_table_select_range(self, pressed, 1);
  self->dragging = TRUE;
  gtk_widget_set_cursor_from_name(GTK_WIDGET(self->view),
                                  self->order != NULL ? "cell" : "grabbing");
  gtk_widget_add_tick_callback(GTK_WIDGET(self), scroll_near_edges, NULL, NULL);
}

static void
on_drag_update(RpTable *self, double dx, double dy, GtkGestureDrag *drag)
{
  double x, y;

  gtk_gesture_drag_get_start_point(drag, &x, &y);
  self->pointer = GRAPHENE_POINT_INIT(x + dx, y + dy);
  if (!self->dragging && gtk_drag_check_threshold(GTK_WIDGET(self), 0, 0,
                                                  self->order != NULL ? (int)dx : 0, (int)dy)) {
    gtk_gesture_set_state(GTK_GESTURE(drag), GTK_EVENT_SEQUENCE_CLAIMED);
    lift_rows(self);
  }
  if (self->dragging)
    aim(self);
}

static void
abandon(RpTable *self)
{
  self->dragging = FALSE;
  gtk_widget_set_cursor(GTK_WIDGET(self->view), NULL);
  set_drop_position(self, -1);
}

static void
on_drag_end(RpTable *self)
{
  int position = self->drop_position;

  if (self->dragging && self->order != NULL)
    rp_table_publish_selection(self);
  abandon(self);
  if (position >= 0)
    rp_table_move_selection(self, position);
}

void
rp_table_set_up_dragging(RpTable *self)
{
  GtkGesture *drag = gtk_gesture_drag_new();

  gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(drag), GTK_PHASE_CAPTURE);
  g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
  g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
  g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), self);
  g_signal_connect_swapped(drag, "cancel", G_CALLBACK(abandon), self);
  gtk_widget_add_controller(GTK_WIDGET(self->view), GTK_EVENT_CONTROLLER(drag));
}
