#include "draw/shapes.h"

#include <math.h>

guint32
rp_get_side_color(RpSide side)
{
  return side == RP_SIDE_LEFT ? RP_LEFT_COLOR : RP_RIGHT_COLOR;
}

static double
get_channel(guint32 color, int shift)
{
  return (color >> shift & 0xff) / 255.0;
}

void
rp_set_color(cairo_t *cr, guint32 color, double alpha)
{
  cairo_set_source_rgba(cr, get_channel(color, 16), get_channel(color, 8), get_channel(color, 0),
                        alpha);
}

void
rp_add_color_stop(cairo_pattern_t *gradient, double offset, guint32 color, double alpha)
{
  cairo_pattern_add_color_stop_rgba(gradient, offset, get_channel(color, 16), get_channel(color, 8),
                                    get_channel(color, 0), alpha);
}

void
rp_trace_rounded_box(cairo_t *cr, double x, double y, double width, double height, double radius)
{
  radius = MIN(radius, MIN(width, height) / 2);
  cairo_new_sub_path(cr);
  cairo_arc(cr, x + width - radius, y + radius, radius, -G_PI_2, 0);
  cairo_arc(cr, x + width - radius, y + height - radius, radius, 0, G_PI_2);
  cairo_arc(cr, x + radius, y + height - radius, radius, G_PI_2, G_PI);
  cairo_arc(cr, x + radius, y + radius, radius, G_PI, G_PI + G_PI_2);
  cairo_close_path(cr);
}

void
rp_trace_ellipse(cairo_t *cr, double x, double y, double radius_x, double radius_y)
{
  /* Scaling by 0 would put the context in error for good. */
  if (radius_x <= 0 || radius_y <= 0)
    return;

  cairo_save(cr);
  cairo_translate(cr, x, y);
  cairo_scale(cr, radius_x, radius_y);
  cairo_new_sub_path(cr);
  cairo_arc(cr, 0, 0, 1, 0, 2 * G_PI);
  cairo_restore(cr);
}

void
rp_trace_star(cairo_t *cr, int n_points, double outer_radius, double inner_radius)
{
  cairo_new_sub_path(cr);
  for (int i = 0; i < 2 * n_points; i++) {
    double radius = i % 2 == 0 ? outer_radius : inner_radius;
    double angle = G_PI * i / n_points;
    cairo_line_to(cr, radius * sin(angle), -radius * cos(angle));
  }
  cairo_close_path(cr);
}

void
rp_fill_outlined(cairo_t *cr, guint32 color, double outline)
{
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width(cr, 2 * outline);
  rp_set_color(cr, RP_INK, 1);
  if (outline > 0)
    cairo_stroke_preserve(cr);
  rp_set_color(cr, color, 1);
  cairo_fill(cr);
}
