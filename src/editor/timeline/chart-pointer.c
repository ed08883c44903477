#include "editor/timeline/chart-pointer.h"

#include <math.h>

#define DRAG_THRESHOLD 3
#define HANDLE_REACH 6

typedef enum {
  DRAG_NOTHING,
  DRAG_PLAYHEAD,
  DRAG_RANGE,
} DragKind;

struct RpChartPointer {
  RpChart *chart;
  double x;
  DragKind drag;
  double press_x;
  gboolean moved;
  int anchor; /* the end of the loop range that stays */
};

static gboolean
find_block(const RpChart *chart, double x, double y, RpBlock *block)
{
  return y >= RP_CHART_RULER && rp_chart_find_block(chart, rp_chart_to_line(chart, y), x, block);
}

/* If there is a handle of the loop range at the point, gives the range's other end. */
static gboolean
find_range_handle(const RpChart *chart, double x, double y, int *other_end)
{
  int start, end;

  g_object_get(chart->player, "loop-start", &start, "loop-end", &end, NULL);
  if (start >= end || y > RP_CHART_RULER / 2.0)
    return FALSE;
  *other_end = fabs(rp_chart_to_x(chart, end) - x) <= HANDLE_REACH ? start : end;
  return *other_end == start || fabs(rp_chart_to_x(chart, start) - x) <= HANDLE_REACH;
}

static void
on_motion(GtkEventController *motion, double x, double y, RpChartPointer *pointer)
{
  const char *cursor = NULL;
  RpBlock block;
  int tick;

  pointer->x = x;
  if (pointer->drag != DRAG_NOTHING)
    return;
  if (find_range_handle(pointer->chart, x, y, &tick))
    cursor = "col-resize";
  else if (find_block(pointer->chart, x, y, &block))
    cursor = "pointer";
  gtk_widget_set_cursor_from_name(pointer->chart->widget, cursor);
}

static void
press_name(const RpChart *chart, double x, int index)
{
  RpChartLine line = rp_lines_get(chart->lines, index);

  if (rp_line_is_heading(line) &&
      (x < RP_CHART_LINE || !rp_lines_is_unfolded(chart->lines, line.actor)))
    rp_lines_toggle(chart->lines, line.actor);
  rp_chart_watch(chart, line.actor);
}

static DragKind
press_time(RpChartPointer *pointer, double x, double y, GdkModifierType modifiers)
{
  RpChart *chart = pointer->chart;
  RpBlock block;

  if (modifiers & GDK_SHIFT_MASK) {
    pointer->anchor = rp_chart_to_whole_tick(chart, x);
    return DRAG_RANGE;
  }
  if (find_range_handle(chart, x, y, &pointer->anchor))
    return DRAG_RANGE;
  if (find_block(chart, x, y, &block))
    rp_chart_reveal(chart, &block);
  else
    rp_chart_scrub(chart, x);
  return DRAG_PLAYHEAD;
}

/* A double click brings forward the tab that edits what the first click selected. */
static void
on_released(GtkGesture *click, int n_presses, double x, double y, RpChartPointer *pointer)
{
  g_autofree char *selection = g_strdup(rp_session_get_selection(pointer->chart->session));
  RpBlock block;

  if (n_presses == 2 && find_block(pointer->chart, x, y, &block))
    gtk_widget_activate_action(pointer->chart->widget, "win.reveal", "s", selection);
}

static void
on_drag_begin(GtkEventController *gesture, double x, double y, RpChartPointer *pointer)
{
  RpChart *chart = pointer->chart;
  int line = rp_chart_to_line(chart, y);
  gboolean on_line = y >= RP_CHART_RULER && line < rp_lines_count(chart->lines);

  gtk_widget_grab_focus(chart->widget);
  pointer->press_x = x;
  pointer->moved = FALSE;
  if (on_line)
    chart->cursor = line;
  if (x >= RP_CHART_GUTTER)
    pointer->drag =
        press_time(pointer, x, y, gtk_event_controller_get_current_event_state(gesture));
  else if (on_line)
    press_name(chart, x, line);
}

static void
on_drag_update(GtkGesture *gesture, double dx, double dy, RpChartPointer *pointer)
{
  RpChart *chart = pointer->chart;
  int tick = rp_chart_to_whole_tick(chart, pointer->press_x + dx);

  pointer->moved |= fabs(dx) >= DRAG_THRESHOLD;
  if (!pointer->moved)
    return;
  if (pointer->drag == DRAG_PLAYHEAD)
    rp_chart_scrub(chart, pointer->press_x + dx);
  else if (pointer->drag == DRAG_RANGE)
    g_object_set(chart->player, "loop-start", MIN(pointer->anchor, tick), "loop-end",
                 MAX(pointer->anchor, tick), "looping", TRUE, NULL);
}

static void
on_drag_end(GtkGesture *gesture, double dx, double dy, RpChartPointer *pointer)
{
  pointer->drag = DRAG_NOTHING;
  pointer->chart->refresh(pointer->chart->widget);
}

static gboolean
on_scroll(GtkEventControllerScroll *scroll, double dx, double dy, RpChartPointer *pointer)
{
  rp_axis_scroll(rp_chart_get_axis(pointer->chart), scroll, dx, dy, pointer->x,
                 pointer->chart->scroll);
  return GDK_EVENT_STOP;
}

RpChartPointer *
rp_chart_pointer_new(RpChart *chart)
{
  RpChartPointer *pointer = g_new0(RpChartPointer, 1);
  GtkGesture *drag = gtk_gesture_drag_new();
  GtkGesture *click = gtk_gesture_click_new();
  GtkEventController *motion = gtk_event_controller_motion_new();
  GtkEventController *scroll =
      gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);

  pointer->chart = chart;
  g_signal_connect(drag, "drag-begin", G_CALLBACK(on_drag_begin), pointer);
  g_signal_connect(drag, "drag-update", G_CALLBACK(on_drag_update), pointer);
  g_signal_connect(drag, "drag-end", G_CALLBACK(on_drag_end), pointer);
  g_signal_connect(click, "released", G_CALLBACK(on_released), pointer);
  g_signal_connect(motion, "motion", G_CALLBACK(on_motion), pointer);
  g_signal_connect(scroll, "scroll", G_CALLBACK(on_scroll), pointer);
  gtk_widget_add_controller(chart->widget, GTK_EVENT_CONTROLLER(drag));
  gtk_widget_add_controller(chart->widget, GTK_EVENT_CONTROLLER(click));
  gtk_widget_add_controller(chart->widget, motion);
  gtk_widget_add_controller(chart->widget, scroll);
  return pointer;
}

void
rp_chart_pointer_free(RpChartPointer *pointer)
{
  g_free(pointer);
}

gboolean
rp_chart_pointer_is_dragging(const RpChartPointer *pointer)
{
  return pointer->drag != DRAG_NOTHING;
}
