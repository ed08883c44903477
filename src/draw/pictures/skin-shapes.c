#include "draw/pictures/skin-shapes.h"

#include "draw/shapes.h"
#include "runtime/program/marks.h"

#define SPARK_RADIUS 34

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
  const RpSkinShape *const lists[] = { shapes, rp_element_shapes, rp_figure_shapes,
                                       rp_particle_shapes, rp_light_shapes };

  for (gsize i = 0; i < G_N_ELEMENTS(lists); i++) {
    for (const RpSkinShape *shape = lists[i]; shape->name != NULL; shape++) {
      if (g_str_equal(shape->name, name))
        return shape;
    }
  }
  return NULL;
}
