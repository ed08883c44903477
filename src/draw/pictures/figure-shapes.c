/* The parts of the small knight that stands in for a character without art. It faces right, and is
 * 100 units tall. A limb hangs down from its pivot. */
#include "draw/pictures/skin-shapes.h"
#include "draw/shapes.h"

#define OUTLINE 2.0
#define HEAD 18.0
#define GLOW 20.0
#define SKIN 0xffdfbd
#define STEEL 0xe3e9f2
#define GOLD 0xf6c945

static void
draw_leg(cairo_t *cr, int variant)
{
  rp_trace_rounded_box(cr, -4.5, -4.5, 9, 26.5, 9);
  rp_fill_outlined(cr, RP_WHITE, OUTLINE);
}

static void
draw_boot(cairo_t *cr, int variant)
{
  rp_trace_rounded_box(cr, -5, -6, 15, 7, 3.5);
  rp_fill_outlined(cr, 0x6b4a36, OUTLINE);
}

static void
draw_arm(cairo_t *cr, int variant)
{
  rp_trace_rounded_box(cr, -4, -4, 8, 23, 8);
  rp_fill_outlined(cr, RP_WHITE, OUTLINE);
}

static void
draw_sword(cairo_t *cr, int variant)
{
  cairo_rotate(cr, 0.25);
  cairo_move_to(cr, 6, -3);
  cairo_line_to(cr, 36, -3);
  cairo_line_to(cr, 43, 0);
  cairo_line_to(cr, 36, 3);
  cairo_line_to(cr, 6, 3);
  cairo_close_path(cr);
  rp_fill_outlined(cr, STEEL, OUTLINE);
  rp_trace_rounded_box(cr, 4, -7, 4, 14, 2);
  rp_fill_outlined(cr, GOLD, OUTLINE);
  rp_trace_ellipse(cr, 0, 0, 4.5, 4.5);
  rp_fill_outlined(cr, SKIN, OUTLINE);
}

static void
draw_shield(cairo_t *cr, int variant)
{
  rp_trace_ellipse(cr, 0, 0, 10, 10);
  rp_fill_outlined(cr, rp_color_mix(STEEL, RP_INK, 1, 5), OUTLINE);
}

static void
draw_emblem(cairo_t *cr, int variant)
{
  rp_trace_ellipse(cr, 0, 0, 6, 6);
  rp_fill_outlined(cr, RP_WHITE, 0);
}

static void
draw_glow(cairo_t *cr, int variant)
{
  g_autoptr(cairo_pattern_t) light = cairo_pattern_create_radial(0, 0, 0, 0, 0, 1.8 * GLOW);

  rp_add_color_stop(light, 0.2, 0xfff3b0, 0.95);
  rp_add_color_stop(light, 1, GOLD, 0);
  cairo_set_source(cr, light);
  cairo_paint(cr);
  rp_trace_star(cr, 4, 1.2 * GLOW, 0.3 * GLOW);
  rp_fill_outlined(cr, RP_WHITE, 0);
}

static void
draw_torso(cairo_t *cr, int variant)
{
  rp_trace_rounded_box(cr, -13, -19, 26, 38, 9);
  rp_fill_outlined(cr, RP_WHITE, OUTLINE);
  cairo_rectangle(cr, -13, 6, 26, 4.5);
  rp_fill_outlined(cr, 0x757575, 0);
}

static void
draw_buckle(cairo_t *cr, int variant)
{
  rp_trace_rounded_box(cr, -3.25, -3.25, 6.5, 6.5, 1.5);
  rp_fill_outlined(cr, GOLD, 0);
}

static void
draw_plume(cairo_t *cr, int variant)
{
  rp_trace_ellipse(cr, 0, 0, 10, 6);
  rp_fill_outlined(cr, RP_WHITE, OUTLINE);
}

/* @face is how far to the side the face shows in the helmet. */
static void
draw_head(cairo_t *cr, int face)
{
  rp_trace_ellipse(cr, 0, 0, HEAD, HEAD);
  rp_fill_outlined(cr, STEEL, OUTLINE);
  rp_trace_ellipse(cr, 0, 0, HEAD, HEAD);
  cairo_clip(cr);
  rp_trace_rounded_box(cr, face - 13, -4, 26, 24, 7);
  rp_fill_outlined(cr, SKIN, OUTLINE * 0.75);
}

static void
draw_eyes(cairo_t *cr, int look)
{
  /* The left eye is two strokes, as x and y of their ends. The right one mirrors it. */
  static const double strokes[][2][4] = {
    { { 0, -1.6, 0, 1.6 }, { 0.7, -1.6, 0.7, 1.6 } },
    { { 0.3, -0.5, 0.3, 2 }, { -2.5, -3.5, 2.5, -1.5 } },
    { { -2, -2.5, 2, 0 }, { 2, 0, -2, 2.5 } },
    { { -2.2, -2.2, 2.2, 2.2 }, { -2.2, 2.2, 2.2, -2.2 } },
  };

  for (int i = 0; i < 4; i++) {
    const double *ends = strokes[look][i % 2];
    double sign = i < 2 ? 1 : -1;

    cairo_move_to(cr, sign * (ends[0] - 5), ends[1]);
    cairo_line_to(cr, sign * (ends[2] - 5), ends[3]);
  }
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_width(cr, 2.3);
  rp_set_color(cr, RP_INK, 1);
  cairo_stroke(cr);
}

const RpSkinShape rp_figure_shapes[] = {
  { "leg", { -8, -8, 16, 32 }, draw_leg },
  { "boot", { -8, -8, 20, 12 }, draw_boot },
  { "arm", { -6, -6, 12, 28 }, draw_arm },
  { "sword", { -8, -8, 52, 26 }, draw_sword },
  { "shield", { -12, -12, 24, 24 }, draw_shield },
  { "emblem", { -6, -6, 12, 12 }, draw_emblem },
  { "glow", { -36, -36, 72, 72 }, draw_glow },
  { "torso", { -16, -22, 32, 44 }, draw_torso },
  { "buckle", { -4, -4, 8, 8 }, draw_buckle },
  { "plume", { -12, -8, 24, 16 }, draw_plume },
  { "head-0", { -20, -20, 40, 40 }, draw_head, 0 },
  { "head-1", { -20, -20, 40, 40 }, draw_head, 3 },
  { "head-2", { -20, -20, 40, 40 }, draw_head, 6 },
  { "head-3", { -20, -20, 40, 40 }, draw_head, 20 },
  { "head-4", { -20, -20, 40, 40 }, draw_head, 40 },
  { "calm-eyes", { -10, -6, 20, 10 }, draw_eyes, 0 },
  { "fierce-eyes", { -10, -6, 20, 10 }, draw_eyes, 1 },
  { "wincing-eyes", { -10, -6, 20, 10 }, draw_eyes, 2 },
  { "shut-eyes", { -10, -6, 20, 10 }, draw_eyes, 3 },
  { NULL },
};
