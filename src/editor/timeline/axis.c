#include "editor/timeline/axis.h"

#include <math.h>

#define MIN_PAGE 12     /* in ticks */
#define WHEEL_STEP 40.0 /* how far one notch scrolls */

double
rp_axis_get_scale(RpAxis axis)
{
  return fmax(axis.right - axis.left, 1) / fmax(gtk_adjustment_get_page_size(axis.time), 1);
}

double
rp_axis_to_x(RpAxis axis, double tick)
{
  return axis.left +
         (tick - axis.origin - gtk_adjustment_get_value(axis.time)) * rp_axis_get_scale(axis);
}

double
rp_axis_to_tick(RpAxis axis, double x)
{
  return (x - rp_axis_to_x(axis, 0)) / rp_axis_get_scale(axis);
}

static void
configure(RpAxis axis, double first, double length, double page)
{
  page = fmin(page, length);
  gtk_adjustment_configure(axis.time, first, 0, length, page / 16, page, page);
}

void
rp_axis_set_length(RpAxis axis, double length, double page)
{
  configure(axis, gtk_adjustment_get_value(axis.time), length, page);
}

void
rp_axis_zoom(RpAxis axis, double n_ticks, double x)
{
  double length = gtk_adjustment_get_upper(axis.time);
  double page = fmin(fmax(n_ticks, MIN_PAGE), length);
  double share = (x - axis.left) / fmax(axis.right - axis.left, 1);

  configure(axis, rp_axis_to_tick(axis, x) - axis.origin - share * page, length, page);
}

void
rp_axis_zoom_around(RpAxis axis, int tick, int direction)
{
  rp_axis_show_tick(axis, tick);
  rp_axis_zoom(axis, gtk_adjustment_get_page_size(axis.time) * exp2(-direction),
               CLAMP(rp_axis_to_x(axis, tick), axis.left, axis.right));
}

void
rp_axis_show_tick(RpAxis axis, int tick)
{
  double first = gtk_adjustment_get_value(axis.time);
  double page = gtk_adjustment_get_page_size(axis.time);

  tick -= axis.origin;
  if (tick < first || tick > first + page)
    gtk_adjustment_set_value(axis.time, tick - page * (tick < first ? 0.5 : 0.05));
}

static void
scroll_by(GtkAdjustment *adjustment, double distance)
{
  gtk_adjustment_set_value(adjustment, gtk_adjustment_get_value(adjustment) + distance);
}

void
rp_axis_scroll(RpAxis axis, GtkEventControllerScroll *scroll, double dx, double dy, double x,
               GtkAdjustment *rows)
{
  GdkModifierType modifiers =
      gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(scroll));
  double unit =
      gtk_event_controller_scroll_get_unit(scroll) == GDK_SCROLL_UNIT_WHEEL ? WHEEL_STEP : 1;
  gboolean sideways = modifiers & GDK_SHIFT_MASK;

  if (modifiers & GDK_CONTROL_MASK) {
    rp_axis_zoom(axis, gtk_adjustment_get_page_size(axis.time) * exp2(dy * unit / WHEEL_STEP / 2),
                 fmax(x, axis.left));
  } else {
    scroll_by(axis.time, (sideways ? dx + dy : dx) * unit / rp_axis_get_scale(axis));
    scroll_by(rows, sideways ? 0 : dy * unit);
  }
}

static void
fade_scrollbar(GtkAdjustment *adjustment, GtkWidget *scrollbar)
{
  gtk_widget_set_opacity(scrollbar, gtk_adjustment_get_page_size(adjustment) <
                                        gtk_adjustment_get_upper(adjustment));
}

GtkAdjustment *
rp_scrollbar_fade_when_idle(GtkScrollbar *scrollbar)
{
  GtkAdjustment *adjustment = gtk_scrollbar_get_adjustment(scrollbar);

  g_signal_connect_object(adjustment, "changed", G_CALLBACK(fade_scrollbar), scrollbar,
                          G_CONNECT_DEFAULT);
  return adjustment;
}
