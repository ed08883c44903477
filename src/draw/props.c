#include "draw/props.h"

#include <math.h>

#include "draw/shapes.h"

#define SPARK_RADIUS 34

static guint32
get_health_color(double full)
{
  return full > 0.5 ? 0x3ecf6e : full > 0.25 ? 0xf5b921 : 0xee4040;
}

static void
fill_bar_part(cairo_t *cr, const RpBar *bar, double part, guint32 color)
{
  g_autoptr(cairo_pattern_t) gloss = cairo_pattern_create_linear(0, 0, 0, bar->height);
  double width = part * bar->width;

  rp_add_color_stop(gloss, 0, rp_mix_colors(color, RP_WHITE, 0.5), 1);
  rp_add_color_stop(gloss, 0.45, color, 1);
  rp_add_color_stop(gloss, 1, rp_mix_colors(color, RP_INK, 0.25), 1);
  cairo_set_source(cr, gloss);
  cairo_rectangle(cr, bar->mirror ? bar->width - width : 0, 0, width, bar->height);
  cairo_fill(cr);
}

void
rp_prop_render_bar(const RpBar *bar, double scale, RpStamp *stamp)
{
  cairo_rectangle_t bounds = { -RP_BAR_RIM, -RP_BAR_RIM, bar->width + 2 * RP_BAR_RIM,
                               bar->height + 2 * RP_BAR_RIM };
  g_autoptr(cairo_t) cr = rp_stamp_begin(stamp, &bounds, scale);

  rp_trace_rounded_box(cr, 0, 0, bar->width, bar->height, 3);
  rp_fill_outlined(cr, 0x414659, RP_BAR_RIM);
  rp_trace_rounded_box(cr, 0, 0, bar->width, bar->height, 3);
  cairo_clip(cr);
  /* What was just lost shows pale ahead of the fill, and what was just gained pale within it. */
  fill_bar_part(cr, bar, MAX(bar->full, bar->trail), bar->trail > bar->full ? 0xffe2cf : 0xcffbe0);
  fill_bar_part(cr, bar, MIN(bar->full, bar->trail), get_health_color(bar->full));
}

void
rp_prop_render_shadow(int width, int height, double scale, RpStamp *stamp)
{
  cairo_rectangle_t bounds = { -width / 2.0, -height / 2.0, width, height };
  g_autoptr(cairo_t) cr = rp_stamp_begin(stamp, &bounds, scale);
  g_autoptr(cairo_pattern_t) shade = cairo_pattern_create_radial(0, 0, 0, 0, 0, 1);

  rp_add_color_stop(shade, 0.6, 0, 0.36);
  rp_add_color_stop(shade, 1, 0, 0);
  cairo_scale(cr, width / 2.0, height / 2.0);
  cairo_set_source(cr, shade);
  cairo_paint(cr);
}

void
rp_prop_render_spark(double progress, double scale, RpStamp *stamp)
{
  cairo_rectangle_t bounds = { -SPARK_RADIUS, -SPARK_RADIUS, 2 * SPARK_RADIUS, 2 * SPARK_RADIUS };
  g_autoptr(cairo_t) cr = rp_stamp_begin(stamp, &bounds, scale);
  double radius = SPARK_RADIUS * (0.55 + 0.45 * sin(progress * G_PI));
  g_autoptr(cairo_pattern_t) glow = cairo_pattern_create_radial(0, 0, 0, 0, 0, radius);

  rp_add_color_stop(glow, 0.15, 0xffd23f, 0.9);
  rp_add_color_stop(glow, 1, 0xff7a1a, 0);
  cairo_set_source(cr, glow);
  cairo_paint(cr);
  cairo_rotate(cr, progress * G_PI_2);
  rp_trace_star(cr, 4, radius, radius * 0.18);
  cairo_rotate(cr, G_PI_4);
  rp_trace_star(cr, 4, radius * 0.55, radius * 0.18);
  rp_fill_outlined(cr, 0xfffbe6, 0);
}

/* A cell's mark is drawn in a square of 32 units. */

static void
draw_block(cairo_t *cr)
{
  rp_trace_rounded_box(cr, 2.5, 2.5, 27, 27, 5);
  rp_fill_outlined(cr, 0x5d657a, 1);
  rp_trace_rounded_box(cr, 2.5, 2.5, 27, 20, 5);
  rp_fill_outlined(cr, 0x828ba1, 0);
}

static void
draw_bush(cairo_t *cr)
{
  rp_trace_ellipse(cr, 10, 20, 7, 7);
  rp_trace_ellipse(cr, 22, 20, 7, 7);
  rp_trace_ellipse(cr, 16, 13, 8, 8);
  rp_fill_outlined(cr, 0x3f9b57, 1);
}

static void
draw_trigger(cairo_t *cr)
{
  draw_block(cr);
  rp_trace_rounded_box(cr, 14, 6, 4, 12, 2);
  rp_trace_ellipse(cr, 16, 23.5, 2.3, 2.3);
  rp_fill_outlined(cr, 0xf6c945, 1);
}

void
rp_prop_render_cell(int width, int height, char mark, double scale, RpStamp *stamp)
{
  cairo_rectangle_t bounds = { 0, 0, width, height };
  g_autoptr(cairo_t) cr = rp_stamp_begin(stamp, &bounds, scale);

  cairo_scale(cr, width / 32.0, height / 32.0);
  rp_trace_rounded_box(cr, 1, 1, 30, 30, 3);
  rp_set_color(cr, RP_WHITE, 0.06);
  cairo_fill(cr);
  if (mark == '#')
    draw_block(cr);
  else if (mark == '*')
    draw_bush(cr);
  else if (mark == '!')
    draw_trigger(cr);
}
