#include "editor/stage/marks.h"

#include <math.h>

#include "editor/widgets/widget.h"

#define LINE_WIDTH 2
#define CORNER_LENGTH 10
#define MAX_LABEL_WIDTH 240

static const GdkRGBA inks[] = {
  [RP_INK_PLAIN] = { 1, 1, 1 },
  [RP_INK_SELECTED] = { 0.47, 0.76, 1 },
  [RP_INK_NOTABLE] = { 0.97, 0.83, 0.18 },
  [RP_INK_BAD] = { 1, 0.42, 0.38 },
};

void
rp_mark_use_ink(cairo_t *cr, RpInk ink, double alpha)
{
  cairo_set_source_rgba(cr, inks[ink].red, inks[ink].green, inks[ink].blue, alpha);
}

static void
stroke_rim(cairo_t *cr, double width)
{
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_source_rgba(cr, 0, 0, 0, 0.7);
  cairo_set_line_width(cr, width);
  cairo_stroke_preserve(cr);
}

void
rp_mark_stroke(cairo_t *cr, RpInk ink)
{
  stroke_rim(cr, LINE_WIDTH + 2);
  rp_mark_use_ink(cr, ink, 1);
  cairo_set_line_width(cr, LINE_WIDTH);
  cairo_stroke(cr);
}

void
rp_mark_guide(cairo_t *cr, RpInk ink)
{
  cairo_save(cr);
  cairo_set_line_width(cr, 1);
  cairo_set_source_rgba(cr, 0, 0, 0, 0.7);
  cairo_stroke_preserve(cr);
  cairo_set_dash(cr, (const double[]){ 5, 3 }, 2, 0);
  rp_mark_use_ink(cr, ink, 1);
  cairo_stroke(cr);
  cairo_restore(cr);
}

void
rp_mark_square(cairo_t *cr, graphene_point_t point, double radius, gboolean turned, RpInk ink)
{
  cairo_save(cr);
  cairo_translate(cr, roundf(point.x), roundf(point.y));
  cairo_rotate(cr, turned ? G_PI / 4 : 0);
  cairo_rectangle(cr, -radius, -radius, 2 * radius, 2 * radius);
  stroke_rim(cr, 2);
  rp_mark_use_ink(cr, ink, 1);
  cairo_fill(cr);
  cairo_restore(cr);
}

void
rp_mark_dot(cairo_t *cr, graphene_point_t point, double radius, RpInk ink)
{
  cairo_new_path(cr);
  cairo_arc(cr, point.x, point.y, radius, 0, 2 * G_PI);
  stroke_rim(cr, 2);
  rp_mark_use_ink(cr, ink, 1);
  cairo_fill(cr);
}

void
rp_mark_crosshair(cairo_t *cr, graphene_point_t point, double radius, RpInk ink)
{
  cairo_move_to(cr, roundf(point.x) - radius, roundf(point.y));
  cairo_rel_line_to(cr, 2 * radius, 0);
  cairo_rel_move_to(cr, -radius, -radius);
  cairo_rel_line_to(cr, 0, 2 * radius);
  rp_mark_stroke(cr, ink);
}

void
rp_mark_corners(cairo_t *cr, graphene_rect_t box, RpInk ink)
{
  double length = fmin(CORNER_LENGTH, fminf(box.size.width, box.size.height) / 3);

  for (int corner = 0; corner < 4; corner++) {
    int right = corner % 2, bottom = corner / 2;
    double x = roundf(box.origin.x + right * box.size.width);
    double y = roundf(box.origin.y + bottom * box.size.height);

    cairo_move_to(cr, right ? x - length : x + length, y);
    cairo_line_to(cr, x, y);
    cairo_line_to(cr, x, bottom ? y - length : y + length);
  }
  rp_mark_stroke(cr, ink);
}

void
rp_mark_label(cairo_t *cr, GtkWidget *widget, graphene_point_t point, const char *text, RpInk ink)
{
  g_autoptr(PangoLayout) layout = rp_widget_create_line_layout(widget, text);
  int width, height, left, top;

  pango_layout_set_width(layout, MAX_LABEL_WIDTH * PANGO_SCALE);
  pango_layout_get_pixel_size(layout, &width, &height);
  left = lround(point.x - width / 2.0);
  top = lround(point.y - height / 2.0);
  cairo_set_source_rgba(cr, 0, 0, 0, 0.75);
  cairo_rectangle(cr, left - 4, top - 1, width + 8, height + 2);
  cairo_fill(cr);
  rp_mark_use_ink(cr, ink, 1);
  cairo_move_to(cr, left, top);
  pango_cairo_show_layout(cr, layout);
  cairo_new_path(cr);
}
