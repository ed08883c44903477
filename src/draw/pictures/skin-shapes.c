#include "draw/pictures/skin-shapes.h"

#include "draw/shapes.h"
#include "runtime/program/marks.h"

#define SPARK_RADIUS 34

static void
draw_bar_frame(cairo_t *cr, int variant)
{
  rp_trace_rounded_box(cr, -6, -4, 12, 8, 3);
  rp_fill_outlined(cr, 0x414659, 1.5);
}

static void
draw_bar_fill(cairo_t *cr, int color)
{
  g_autoptr(cairo_pattern_t) gloss = cairo_pattern_create_linear(0, -4, 0, 4);

  rp_add_color_stop(gloss, 0, rp_mix_colors(color, RP_WHITE, 0.5), 1);
  rp_add_color_stop(gloss, 0.45, color, 1);
  rp_add_color_stop(gloss, 1, rp_mix_colors(color, RP_INK, 0.25), 1);
  cairo_set_source(cr, gloss);
  rp_trace_rounded_box(cr, -6, -4, 12, 8, 3);
  cairo_fill(cr);
}

static void
draw_plate(cairo_t *cr, int radius)
{
  rp_trace_rounded_box(cr, -9, -9, 18, 18, radius);
  rp_fill_outlined(cr, RP_WHITE, 1);
}

static void
draw_burst(cairo_t *cr, int variant)
{
  cairo_save(cr);
  cairo_scale(cr, 62, 29);
  rp_trace_star(cr, 12, 1, 0.68);
  cairo_restore(cr);
  rp_fill_outlined(cr, RP_WHITE, 2);
}

static void
fill_fading(cairo_t *cr, guint32 color, double alpha)
{
  g_autoptr(cairo_pattern_t) fade = cairo_pattern_create_linear(-50, 0, 50, 0);

  rp_add_color_stop(fade, 0, color, 0);
  rp_add_color_stop(fade, 0.22, color, alpha);
  rp_add_color_stop(fade, 0.78, color, alpha);
  rp_add_color_stop(fade, 1, color, 0);
  cairo_set_source(cr, fade);
  cairo_fill(cr);
}

static void
draw_ribbon(cairo_t *cr, int variant)
{
  cairo_rectangle(cr, -50, -6, 100, 12);
  fill_fading(cr, RP_INK, 0.84);
  cairo_rectangle(cr, -50, -6, 100, 2);
  cairo_rectangle(cr, -50, 4, 100, 2);
  fill_fading(cr, RP_WHITE, 1);
}

static void
draw_shadow(cairo_t *cr, int variant)
{
  g_autoptr(cairo_pattern_t) shade = cairo_pattern_create_radial(0, 0, 0, 0, 0, 1);

  rp_add_color_stop(shade, 0.6, 0, 0.36);
  rp_add_color_stop(shade, 1, 0, 0);
  cairo_scale(cr, 32, 8);
  cairo_set_source(cr, shade);
  cairo_paint(cr);
}

static void
draw_spark(cairo_t *cr, int variant)
{
  g_autoptr(cairo_pattern_t) glow = cairo_pattern_create_radial(0, 0, 0, 0, 0, SPARK_RADIUS);

  rp_add_color_stop(glow, 0.15, 0xffd23f, 0.9);
  rp_add_color_stop(glow, 1, 0xff7a1a, 0);
  cairo_set_source(cr, glow);
  cairo_paint(cr);
  rp_trace_star(cr, 4, SPARK_RADIUS, SPARK_RADIUS * 0.18);
  cairo_rotate(cr, G_PI_4);
  rp_trace_star(cr, 4, SPARK_RADIUS * 0.55, SPARK_RADIUS * 0.18);
  rp_fill_outlined(cr, 0xfffbe6, 0);
}

static void
draw_cell(cairo_t *cr, int mark)
{
  cairo_translate(cr, -16, -16);
  rp_trace_rounded_box(cr, 1, 1, 30, 30, 3);
  rp_set_color(cr, RP_WHITE, 0.06);
  cairo_fill(cr);
  if (rp_mark_blocks(mark)) {
    rp_trace_rounded_box(cr, 2.5, 2.5, 27, 27, 5);
    rp_fill_outlined(cr, 0x5d657a, 1);
    rp_trace_rounded_box(cr, 2.5, 2.5, 27, 20, 5);
    rp_fill_outlined(cr, 0x828ba1, 0);
  }
  if (mark == RP_MARK_TRIGGER) {
    rp_trace_rounded_box(cr, 14, 6, 4, 12, 2);
    rp_trace_ellipse(cr, 16, 23.5, 2.3, 2.3);
    rp_fill_outlined(cr, 0xf6c945, 1);
  }
  if (mark == RP_MARK_BUSH) {
    rp_trace_ellipse(cr, 10, 20, 7, 7);
    rp_trace_ellipse(cr, 22, 20, 7, 7);
    rp_trace_ellipse(cr, 16, 13, 8, 8);
    rp_fill_outlined(cr, 0x3f9b57, 1);
  }
}

static const RpSkinShape shapes[] = {
  { "bar-frame", { -8, -6, 16, 12 }, draw_bar_frame },
  { "bar-loss", { -6, -4, 12, 8 }, draw_bar_fill, 0xffe2cf },
  { "bar-high", { -6, -4, 12, 8 }, draw_bar_fill, 0x3ecf6e },
  { "bar-middle", { -6, -4, 12, 8 }, draw_bar_fill, 0xf5b921 },
  { "bar-low", { -6, -4, 12, 8 }, draw_bar_fill, 0xee4040 },
  { "pill", { -12, -12, 24, 24 }, draw_plate, 9 },
  { "badge", { -10, -10, 20, 20 }, draw_plate, 5 },
  { "burst", { -66, -34, 132, 68 }, draw_burst },
  { "ribbon", { -50, -6, 100, 12 }, draw_ribbon },
  { "shadow", { -32, -8, 64, 16 }, draw_shadow },
  { "spark", { -SPARK_RADIUS, -SPARK_RADIUS, 2 * SPARK_RADIUS, 2 * SPARK_RADIUS }, draw_spark },
  { "ground", { -16, -16, 32, 32 }, draw_cell, RP_MARK_FREE },
  { "block", { -16, -16, 32, 32 }, draw_cell, RP_MARK_BLOCKED },
  { "bush", { -16, -16, 32, 32 }, draw_cell, RP_MARK_BUSH },
  { "trigger", { -16, -16, 32, 32 }, draw_cell, RP_MARK_TRIGGER },
  { NULL },
};

const RpSkinShape *
rp_skin_shape_find(const char *name)
{
  const RpSkinShape *const lists[] = { shapes, rp_figure_shapes, rp_particle_shapes,
                                       rp_light_shapes };

  for (gsize i = 0; i < G_N_ELEMENTS(lists); i++) {
    for (const RpSkinShape *shape = lists[i]; shape->name != NULL; shape++) {
      if (g_str_equal(shape->name, name))
        return shape;
    }
  }
  return NULL;
}
