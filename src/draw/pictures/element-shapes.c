/* The shapes that a designer can give the elements of a skin. A panel's corners are a third of it.
 */
#include "draw/pictures/skin-shapes.h"
#include "draw/shapes.h"

/* The side of one square of the pixel shapes. */
#define DOT 2

static void
draw_box(cairo_t *cr, int variant)
{
  rp_set_color(cr, RP_WHITE, 1);
  cairo_paint(cr);
}

static void
draw_rounded(cairo_t *cr, int variant)
{
  rp_trace_rounded_box(cr, -12, -12, 24, 24, 8);
  rp_fill_outlined(cr, RP_WHITE, 0);
}

/* Makes the source fall from white at @reach above the pivot to @dark as far below. */
static void
set_shading(cairo_t *cr, double reach, guint32 dark)
{
  g_autoptr(cairo_pattern_t) shading = cairo_pattern_create_linear(0, -reach, 0, reach);

  rp_add_color_stop(shading, 0, RP_WHITE, 1);
  rp_add_color_stop(shading, 1, dark, 1);
  cairo_set_source(cr, shading);
}

static void
draw_gloss(cairo_t *cr, int variant)
{
  set_shading(cr, 3, 0xa0a0a8);
  rp_trace_rounded_box(cr, -6, -4, 12, 8, 3);
  cairo_fill(cr);
}

static void
draw_bar_frame(cairo_t *cr, int variant)
{
  rp_trace_rounded_box(cr, -6, -4, 12, 8, 3);
  rp_fill_outlined(cr, 0x414659, 1.5);
}

static void
draw_pill(cairo_t *cr, int variant)
{
  rp_trace_rounded_box(cr, -17, -17, 34, 34, 11);
  rp_fill_outlined(cr, RP_WHITE, 1);
}

static void
draw_badge(cairo_t *cr, int variant)
{
  rp_trace_rounded_box(cr, -9, -9, 18, 18, 5);
  rp_fill_outlined(cr, RP_WHITE, 1);
}

/* A square that reaches so many dots from the pivot, without a dot in each corner. */
static void
trace_notched(cairo_t *cr, int dots)
{
  int reach = dots * DOT;

  cairo_rectangle(cr, DOT - reach, -reach, 2 * (reach - DOT), 2 * reach);
  cairo_rectangle(cr, -reach, DOT - reach, 2 * reach, 2 * (reach - DOT));
}

static void
draw_window(cairo_t *cr, int variant)
{
  static const guint32 borders[] = { RP_INK, 0xf8f8f8, 0x8890b0 };
  g_autoptr(cairo_pattern_t) depth = cairo_pattern_create_linear(0, -5, 0, 5);

  for (int i = 0; i < 3; i++) {
    trace_notched(cr, 9 - i);
    rp_fill_outlined(cr, borders[i], 0);
  }
  rp_add_color_stop(depth, 0, 0x3048b8, 1);
  rp_add_color_stop(depth, 1, 0x101858, 1);
  cairo_set_source(cr, depth);
  trace_notched(cr, 6);
  cairo_fill(cr);
}

static void
draw_tile(cairo_t *cr, int variant)
{
  trace_notched(cr, 3);
  rp_fill_outlined(cr, RP_INK, 0);
  cairo_rectangle(cr, -2 * DOT, -2 * DOT, 4 * DOT, 4 * DOT);
  rp_fill_outlined(cr, RP_WHITE, 0);
}

/* A stepped triangle that points right. */
static void
draw_pointer(cairo_t *cr, int variant)
{
  for (int inset = 0; inset < 2; inset++) {
    for (int i = inset; i < 8 - inset; i++) {
      int half = (int)MIN(7, 8 - i) - inset;

      cairo_rectangle(cr, (i - 4) * DOT, -half * DOT, DOT, 2 * half * DOT);
    }
    rp_fill_outlined(cr, inset ? RP_WHITE : RP_INK, 0);
  }
}

static void
draw_card(cairo_t *cr, int variant)
{
  set_shading(cr, 6, 0x707080);
  rp_trace_rounded_box(cr, -17, -17, 34, 34, 8);
  cairo_fill(cr);
}

static void
draw_rim(cairo_t *cr, int variant)
{
  rp_trace_rounded_box(cr, -15.5, -15.5, 31, 31, 7);
  cairo_set_line_width(cr, 5);
  rp_set_color(cr, RP_INK, 1);
  cairo_stroke_preserve(cr);
  cairo_set_line_width(cr, 3);
  set_shading(cr, 6, 0xa89c90);
  cairo_stroke(cr);
}

/* Fills the path with shading, inside a bright line and a dark one. */
static void
fill_medal(cairo_t *cr)
{
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width(cr, 7);
  rp_set_color(cr, RP_INK, 1);
  cairo_stroke_preserve(cr);
  set_shading(cr, 20, 0x9090a0);
  cairo_fill_preserve(cr);
  cairo_set_line_width(cr, 3);
  rp_set_color(cr, RP_WHITE, 1);
  cairo_stroke(cr);
}

static void
draw_disc(cairo_t *cr, int variant)
{
  rp_trace_ellipse(cr, 0, 0, 20, 20);
  fill_medal(cr);
}

/* With two points, it is a diamond. */
static void
draw_star(cairo_t *cr, int n_points)
{
  rp_trace_star(cr, n_points, 20, n_points == 2 ? 20 : 9.5);
  fill_medal(cr);
}

static void
draw_arrow(cairo_t *cr, int variant)
{
  cairo_move_to(cr, -19, -14);
  cairo_line_to(cr, 19, -14);
  cairo_line_to(cr, 0, 17);
  cairo_close_path(cr);
  fill_medal(cr);
}

static void
draw_ring(cairo_t *cr, int variant)
{
  rp_trace_ellipse(cr, 0, 0, 21, 21);
  cairo_set_line_width(cr, 3);
  rp_set_color(cr, RP_WHITE, 1);
  cairo_stroke(cr);
}

static void
draw_rays(cairo_t *cr, int count)
{
  g_autoptr(cairo_pattern_t) light = cairo_pattern_create_radial(0, 0, 0, 0, 0, 64);

  rp_add_color_stop(light, 0, RP_WHITE, 1);
  rp_add_color_stop(light, 1, RP_WHITE, 0);
  for (int i = 0; i < count; i++) {
    cairo_move_to(cr, 0, 0);
    cairo_arc(cr, 0, 0, 64, 2 * i * G_PI / count, (2 * i + 1) * G_PI / count);
  }
  cairo_set_source(cr, light);
  cairo_fill(cr);
}

static void
draw_fade(cairo_t *cr, int variant)
{
  g_autoptr(cairo_pattern_t) fade = cairo_pattern_create_linear(-50, 0, 50, 0);

  rp_add_color_stop(fade, 0.5, RP_WHITE, 0.95);
  rp_add_color_stop(fade, 1, RP_WHITE, 0);
  rp_set_color(cr, RP_WHITE, 1);
  cairo_mask(cr, fade);
  cairo_set_operator(cr, CAIRO_OPERATOR_ATOP);
  cairo_rectangle(cr, -50, -4, 100, 8);
  rp_fill_outlined(cr, 0x909098, 0);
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

const RpSkinShape rp_element_shapes[] = {
  { "box", { -6, -6, 12, 12 }, draw_box },
  { "rounded", { -12, -12, 24, 24 }, draw_rounded },
  { "gloss", { -6, -4, 12, 8 }, draw_gloss },
  { "frame", { -8, -6, 16, 12 }, draw_bar_frame },
  { "pill", { -18, -18, 36, 36 }, draw_pill },
  { "badge", { -10, -10, 20, 20 }, draw_badge },
  { "window", { -18, -18, 36, 36 }, draw_window },
  { "tile", { -6, -6, 12, 12 }, draw_tile },
  { "pointer", { -8, -14, 16, 28 }, draw_pointer },
  { "card", { -18, -18, 36, 36 }, draw_card },
  { "rim", { -18, -18, 36, 36 }, draw_rim },
  { "disc", { -24, -24, 48, 48 }, draw_disc },
  { "ring", { -24, -24, 48, 48 }, draw_ring },
  { "diamond", { -24, -24, 48, 48 }, draw_star, 2 },
  { "arrow", { -24, -24, 48, 48 }, draw_arrow },
  { "star", { -24, -24, 48, 48 }, draw_star, 5 },
  { "rays", { -64, -64, 128, 128 }, draw_rays, 12 },
  { "burst", { -66, -34, 132, 68 }, draw_burst },
  { "ribbon", { -50, -6, 100, 12 }, draw_ribbon },
  { "fade", { -50, -6, 100, 12 }, draw_fade },
  { "shadow", { -32, -8, 64, 16 }, draw_shadow },
  { NULL },
};
