/* What the pointer does on the bars: scrubbing, selecting rows, and taking hold of a bar. */
#include "editor/steps/step-bars-private.h"

#include <glib/gi18n.h>
#include <math.h>

#define DRAG_THRESHOLD 3
#define EDGE_REACH 4
#define PIN_REACH 6        /* of a bar that is too short to have a body */
#define EDGE_SCROLL_RATE 6 /* times a second, by as far as the pointer is past the axis */

/* What lies at a point. */
typedef struct {
  int row;          /* or -1 */
  const RpBar *bar; /* may be NULL */
  RpGrip grip;
  gboolean is_echo; /* the bar is of a later round */
  gboolean folds;
} Spot;

static gboolean
find_grip(const RpBar *bar, RpAxis axis, double x, RpGrip *grip)
{
  double left = rp_axis_to_x(axis, rp_bar_get_grip_tick(bar, RP_GRIP_BODY));
  double right = rp_axis_to_x(axis, bar->end);
  /* The edges of a short bar lie mostly outside it. */
  double inside = fmin(EDGE_REACH, (right - left) / 4);

  *grip = RP_GRIP_BODY;
  if (x >= fmax(right - inside, left + EDGE_REACH) && rp_bar_has_grip(bar, RP_GRIP_END))
    *grip = RP_GRIP_END;
  else if (x < left + inside && right - left > 2 * PIN_REACH && rp_bar_has_grip(bar, RP_GRIP_START))
    *grip = RP_GRIP_START;
  return x >= left - PIN_REACH && x <= right + PIN_REACH;
}

static Spot
find_spot(RpStepBars *self, double x, double y)
{
  g_autoptr(GArray) lines = rp_step_bars_list_visible(self);
  RpAxis axis = rp_step_bars_get_axis(self);
  Spot spot = { -1 };

  for (guint i = 0; i < lines->len && y >= rp_step_bars_get_ruler(self); i++) {
    const RpBarLine *line = &g_array_index(lines, RpBarLine, i);

    if (y < line->top || y >= line->bottom)
      continue;
    spot.row = (int)line->row;
    spot.folds = line->folds && x < axis.left - EDGE_REACH;
    for (guint j = 0; j < line->bars->len && spot.bar == NULL && !spot.folds; j++) {
      spot.bar = find_grip(line->bars->pdata[j], axis, x, &spot.grip) ? line->bars->pdata[j] : NULL;
      spot.is_echo = j > 0;
    }
  }
  return spot;
}

/* Why the bar at @spot cannot be dragged, or NULL. */
static const char *
explain_refusal(Spot spot)
{
  if (spot.is_echo)
    return _("This is a later round. Drag the first.");
  if (rp_bar_has_grip(spot.bar, RP_GRIP_BODY))
    return NULL;
  if (spot.bar->pass->path == NULL)
    return _("It belongs to a built-in move. Copy that move to change it.");
  return rp_bar_floats(spot.bar) ? _("It lasts as long as what it waits for.")
                                 : _("Exit steps take no time.");
}

static void
on_motion(RpStepBars *self, double x, double y)
{
  Spot spot;

  if (self->press != RP_PRESS_NOTHING)
    return;
  self->pointer = GRAPHENE_POINT_INIT(x, y);
  spot = find_spot(self, x, y);
  gtk_widget_set_cursor_from_name(GTK_WIDGET(self), spot.folds ? "pointer"
                                                    : spot.bar == NULL || explain_refusal(spot)
                                                        ? NULL
                                                    : spot.grip == RP_GRIP_BODY ? "grab"
                                                                                : "col-resize");
}

static gboolean
on_query_tooltip(RpStepBars *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  Spot spot = find_spot(self, x, y);
  g_autofree char *about = spot.bar != NULL ? rp_bar_describe(spot.bar) : NULL;
  g_autofree char *text =
      about != NULL ? g_strjoin("\n", about, explain_refusal(spot), NULL) : NULL;

  gtk_tooltip_set_text(tooltip, spot.folds ? _("Show or Hide the Called Steps (Alt+F)") : text);
  return self->press == RP_PRESS_NOTHING && (spot.folds || text != NULL);
}

/* ---- Selecting ---- */

static GtkBitset *
dup_selection(RpStepBars *self)
{
  g_autoptr(GtkBitset) rows = rp_row_view_dup_selection(self->view);

  return gtk_bitset_copy(rows);
}

static void
select_rows(RpStepBars *self, GtkBitset *rows, guint current)
{
  rp_session_select_rows(self->session, rp_table_get_path(self->table), rows, current);
  gtk_widget_grab_focus(GTK_WIDGET(self->table));
}

static void
select_range(RpStepBars *self, guint from, guint to)
{
  g_autoptr(GtkBitset) rows =
      gtk_bitset_new_range(MIN(from, to), MAX(from, to) - MIN(from, to) + 1);

  select_rows(self, rows, to);
}

static void
select_unless_selected(RpStepBars *self, guint row)
{
  g_autoptr(GtkBitset) rows = dup_selection(self);

  if (gtk_bitset_contains(rows, row))
    select_rows(self, rows, row);
  else
    select_range(self, row, row);
}

/* As in a list: Ctrl adds or removes the row, and Shift extends to it. */
static void
click_row(RpStepBars *self, guint row)
{
  g_autoptr(GtkBitset) rows = dup_selection(self);

  if (self->modifiers & GDK_CONTROL_MASK) {
    if (!gtk_bitset_remove(rows, row))
      gtk_bitset_add(rows, row);
    select_rows(self, rows, row);
  } else {
    select_range(
        self, self->modifiers & GDK_SHIFT_MASK ? rp_row_view_get_cursor(self->view).row : row, row);
  }
}

/* ---- Dragging ---- */

static void
follow_pointer(RpStepBars *self)
{
  RpAxis axis = rp_step_bars_get_axis(self);
  double tick = rp_axis_to_tick(axis, self->pointer.x);
  int row = self->press == RP_PRESS_ROWS ? find_spot(self, axis.right, self->pointer.y).row : -1;

  if (self->press == RP_PRESS_RULER)
    rp_step_bars_seek(self, (int)CLAMP(round(tick), axis.origin, RP_FOREVER));
  else if (self->press == RP_PRESS_BAR)
    rp_bar_drag_move(self, tick - axis.origin - self->pressed_tick,
                     !(self->modifiers & GDK_CONTROL_MASK),
                     self->pushes != ((self->modifiers & GDK_SHIFT_MASK) != 0));
  else if (row >= 0)
    select_range(self, self->pressed_row, row);
}

/* A bar that is held past either end of the axis scrolls it, and makes it longer if need be. */
static gboolean
scroll_past_ends(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  RpStepBars *self = RP_STEP_BARS(widget);
  RpAxis axis = rp_step_bars_get_axis(self);
  double past = self->pointer.x - CLAMP(self->pointer.x, axis.left, axis.right);
  double page = gtk_adjustment_get_page_size(self->time);
  double first = gtk_adjustment_get_value(self->time) +
                 past / rp_axis_get_scale(axis) * EDGE_SCROLL_RATE / RP_TICKS_PER_SECOND;

  if (self->press == RP_PRESS_BAR && past != 0) {
    rp_axis_set_length(axis, fmax(gtk_adjustment_get_upper(self->time), first + page), page);
    gtk_adjustment_set_value(self->time, first);
    follow_pointer(self);
  }
  return self->press == RP_PRESS_BAR;
}

static void
on_drag_begin(RpStepBars *self, double x, double y, GtkEventController *gesture)
{
  Spot spot = find_spot(self, x, y);
  RpAxis axis = rp_step_bars_get_axis(self);

  self->pressed_at = self->pointer = GRAPHENE_POINT_INIT(x, y);
  self->pressed_tick = rp_axis_to_tick(axis, x) - axis.origin;
  self->pressed_row = spot.row;
  self->modifiers = gtk_event_controller_get_current_event_state(gesture);
  self->has_moved = self->seeks = FALSE;
  rp_bar_drag_end(self, FALSE);
  if (spot.folds)
    rp_step_bars_toggle_fold(self, spot.row);
  else
    self->press = spot.row >= 0 ? RP_PRESS_ROWS : RP_PRESS_RULER;
  if (self->press == RP_PRESS_RULER && self->pass != NULL)
    follow_pointer(self);
}

/* The first motion of a press on a row takes hold of the bar that was under it, if any. */
static void
take_hold(RpStepBars *self)
{
  Spot spot = find_spot(self, self->pressed_at.x, self->pressed_at.y);

  if (spot.bar == NULL)
    return;
  select_unless_selected(self, spot.row);
  self->press = RP_PRESS_NOTHING;
  if (explain_refusal(spot) != NULL) {
    rp_session_tell(self->session, explain_refusal(spot));
  } else if (rp_bar_drag_begin(self, spot.bar, spot.grip)) {
    self->press = RP_PRESS_BAR;
    gtk_widget_add_tick_callback(GTK_WIDGET(self), scroll_past_ends, NULL, NULL);
  }
}

static void
on_drag_update(RpStepBars *self, double dx, double dy, GtkEventController *gesture)
{
  self->pointer = GRAPHENE_POINT_INIT(self->pressed_at.x + dx, self->pressed_at.y + dy);
  self->modifiers = gtk_event_controller_get_current_event_state(gesture);
  if (!self->has_moved && hypot(dx, dy) < DRAG_THRESHOLD)
    return;
  if (!self->has_moved && self->press == RP_PRESS_ROWS)
    take_hold(self);
  self->has_moved = TRUE;
  follow_pointer(self);
}

static void
let_go(RpStepBars *self, gboolean cancelled)
{
  if (self->press == RP_PRESS_BAR && !cancelled)
    rp_bar_drag_drop(self);
  self->press = RP_PRESS_NOTHING;
  rp_bar_drag_end(self, cancelled);
}

static void
on_drag_end(RpStepBars *self)
{
  if (self->press == RP_PRESS_ROWS && !self->has_moved) {
    const RpBar *bar = find_spot(self, self->pressed_at.x, self->pressed_at.y).bar;

    click_row(self, self->pressed_row);
    bar = bar != NULL ? bar : rp_pass_get_bar(self->pass, self->pressed_row);
    if (bar != NULL)
      rp_step_bars_seek(self, rp_bar_get_grip_tick(bar, RP_GRIP_BODY));
  }
  let_go(self, FALSE);
}

static void
on_drag_cancel(RpStepBars *self)
{
  let_go(self, TRUE);
}

static gboolean
on_key(RpStepBars *self, guint key)
{
  if (key != GDK_KEY_Escape || self->press != RP_PRESS_BAR)
    return GDK_EVENT_PROPAGATE;
  let_go(self, TRUE);
  return GDK_EVENT_STOP;
}

/* A right click opens the row's menu, and a double click on a called step goes to that. */
static void
on_released(RpStepBars *self, int n_presses, double x, double y, GtkGestureSingle *click)
{
  Spot spot = find_spot(self, x, y);

  if (gtk_gesture_single_get_current_button(click) == GDK_BUTTON_SECONDARY && spot.row >= 0) {
    select_unless_selected(self, spot.row);
    rp_row_view_open_menu_at(self->view, x, y);
  } else if (n_presses == 2 && spot.bar != NULL && spot.bar->pass != self->pass &&
             spot.bar->pass->path != NULL) {
    g_autofree char *path = rp_path_index(spot.bar->pass->path, spot.bar->row);

    let_go(self, FALSE);
    gtk_widget_activate_action(GTK_WIDGET(self), "win.reveal", "s", path);
  }
}

static gboolean
on_scroll(RpStepBars *self, double dx, double dy, GtkEventControllerScroll *scroll)
{
  rp_axis_scroll(rp_step_bars_get_axis(self), scroll, dx, dy, self->pointer.x,
                 rp_row_view_get_adjustment(self->view));
  return GDK_EVENT_STOP;
}

void
rp_step_bars_set_up_pointer(RpStepBars *self)
{
  GtkGesture *drag = gtk_gesture_drag_new();
  GtkGesture *click = gtk_gesture_click_new();
  GtkEventController *motion = gtk_event_controller_motion_new();
  GtkEventController *keys = gtk_event_controller_key_new();
  GtkEventController *scroll =
      gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);

  gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(click), 0);
  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
  g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
  g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), self);
  g_signal_connect_swapped(drag, "cancel", G_CALLBACK(on_drag_cancel), self);
  g_signal_connect_swapped(click, "released", G_CALLBACK(on_released), self);
  g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
  g_signal_connect_swapped(scroll, "scroll", G_CALLBACK(on_scroll), self);
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
  g_signal_connect(self, "query-tooltip", G_CALLBACK(on_query_tooltip), NULL);
  gtk_widget_set_has_tooltip(GTK_WIDGET(self), TRUE);
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(drag));
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(click));
  gtk_widget_add_controller(GTK_WIDGET(self), motion);
  gtk_widget_add_controller(GTK_WIDGET(self), scroll);
  gtk_widget_add_controller(GTK_WIDGET(self->table), keys);
}
