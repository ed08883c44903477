/* An axis: which stretch of time lies across part of a widget, and zooming and scrolling it. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

typedef struct {
  GtkAdjustment *time; /* in ticks from @origin; its page is what is in view */
  int origin;
  double left, right; /* where that page lies, in the widget's units */
} RpAxis;

/* The widget's units for each tick. */
double rp_axis_get_scale(RpAxis axis);
double rp_axis_to_x(RpAxis axis, double tick);
double rp_axis_to_tick(RpAxis axis, double x);

/* Makes @length ticks reachable, and shows @page of them. */
void rp_axis_set_length(RpAxis axis, double length, double page);
/* Shows @n_ticks, or as many as there are, and keeps the tick at @x where it is. */
void rp_axis_zoom(RpAxis axis, double n_ticks, double x);
/* Zooms in by a factor of two around @tick, or out if @direction is negative. */
void rp_axis_zoom_around(RpAxis axis, int tick, int direction);
/* Turns the page if it does not show @tick. */
void rp_axis_show_tick(RpAxis axis, int tick);

/* Does what a scroll by @dx and @dy at @x asks for. It scrolls @rows, or time with Shift, and zooms
 * with Ctrl. */
void rp_axis_scroll(RpAxis axis, GtkEventControllerScroll *scroll, double dx, double dy, double x,
                    GtkAdjustment *rows);

/* Has @scrollbar fade while it has nothing to scroll, since coming and going would move its
 * neighbors. Borrows its adjustment. */
GtkAdjustment *rp_scrollbar_fade_when_idle(GtkScrollbar *scrollbar);

G_END_DECLS
