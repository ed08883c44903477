/* The shapes of particles. They are white, since each particle has a color of its own. */
#include "draw/pictures/skin-shapes.h"
#include "draw/shapes.h"
#include "runtime/program/particles.h"

#define RADIUS (RP_PARTICLE_SHAPE_WIDTH / 2.0)
#define N_STOPS 12

/* An ellipse that fades from @alpha in its middle to nothing, with no edge to be seen. */
static void
add_blur(cairo_t *cr, double x, double y, double radius_x, double radius_y, double alpha)
{
  g_autoptr(cairo_pattern_t) fade = cairo_pattern_create_radial(0, 0, 0, 0, 0, 1);

  for (int i = 0; i <= N_STOPS; i++) {
    double left = 1 - (double)(i * i) / (N_STOPS * N_STOPS);

    rp_add_color_stop(fade, (double)i / N_STOPS, RP_WHITE, alpha * left * left * left);
  }
  cairo_save(cr);
  cairo_translate(cr, x, y);
  cairo_scale(cr, radius_x, radius_y);
  cairo_set_source(cr, fade);
  cairo_paint(cr);
  cairo_restore(cr);
}

static void
draw_glow(cairo_t *cr, int variant)
{
  add_blur(cr, 0, 0, RADIUS, RADIUS, 0.75);
  add_blur(cr, 0, 0, RADIUS / 2, RADIUS / 2, 1);
}

/* Its head is at the right. */
static void
draw_streak(cairo_t *cr, int variant)
{
  add_blur(cr, 0, 0, RADIUS, 8, 0.45);
  add_blur(cr, 0, 0, RADIUS, 3, 1);
  add_blur(cr, 12, 0, 20, 4, 1);
}

static void
draw_puff(cairo_t *cr, int variant)
{
  static const int lumps[][3] = { { 0, 0, 30 },  { -11, -8, 18 }, { 6, -14, 16 }, { 15, -1, 16 },
                                  { 8, 13, 17 }, { -9, 13, 15 },  { -18, 3, 13 } };

  for (gsize i = 0; i < G_N_ELEMENTS(lumps); i++)
    add_blur(cr, lumps[i][0], lumps[i][1], lumps[i][2], lumps[i][2], 0.6);
}

/* A tongue that licks upward: its x, y and half width. */
static void
draw_flame(cairo_t *cr, int variant)
{
  static const int licks[][3] = { { 0, 6, 26 },   { 0, 9, 17 },  { 3, -2, 16 },
                                  { 3, -11, 11 }, { 0, -19, 7 }, { -10, -5, 7 } };

  for (gsize i = 0; i < G_N_ELEMENTS(licks); i++)
    add_blur(cr, licks[i][0], licks[i][1], licks[i][2], MAX(licks[i][2], 13), 0.55);
}

static void
draw_star(cairo_t *cr, int variant)
{
  add_blur(cr, 0, 0, 24, 24, 0.5);
  rp_trace_star(cr, 4, RADIUS - 1, 5);
  rp_fill_outlined(cr, RP_WHITE, 0);
}

static void
draw_flake(cairo_t *cr, int variant)
{
  add_blur(cr, 0, 0, RADIUS, RADIUS, 0.7);
  for (int arm = 0; arm < 6; arm++) {
    cairo_rotate(cr, G_PI / 3);
    cairo_move_to(cr, 0, 0);
    cairo_line_to(cr, 27, 0);
    cairo_move_to(cr, 22, -7);
    cairo_line_to(cr, 15, 0);
    cairo_line_to(cr, 22, 7);
  }
  rp_set_color(cr, RP_WHITE, 1);
  cairo_set_line_width(cr, 4);
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
  cairo_stroke(cr);
}

/* Sharp outside and soft within, as a shock wave is. */
static void
draw_ring(cairo_t *cr, int variant)
{
  g_autoptr(cairo_pattern_t) wave = cairo_pattern_create_radial(0, 0, 0, 0, 0, RADIUS);

  rp_add_color_stop(wave, 0.55, RP_WHITE, 0);
  rp_add_color_stop(wave, 0.82, RP_WHITE, 0.3);
  rp_add_color_stop(wave, 0.92, RP_WHITE, 1);
  rp_add_color_stop(wave, 1, RP_WHITE, 0);
  cairo_set_source(cr, wave);
  cairo_paint(cr);
}

static void
fill_facet(cairo_t *cr, double x, double y, guint32 color)
{
  cairo_move_to(cr, 1 - RADIUS, 0);
  cairo_line_to(cr, x, y);
  cairo_line_to(cr, RADIUS - 1, 0);
  rp_fill_outlined(cr, color, 0);
}

static void
draw_shard(cairo_t *cr, int variant)
{
  fill_facet(cr, -4, 11, 0xb4b4b4);
  fill_facet(cr, 10, -14, RP_WHITE);
}

#define BOUNDS(height)                                                             \
  {                                                                                \
    -RP_PARTICLE_SHAPE_WIDTH / 2, -(height) / 2, RP_PARTICLE_SHAPE_WIDTH, (height) \
  }
#define SQUARE BOUNDS(RP_PARTICLE_SHAPE_WIDTH)

const RpSkinShape rp_particle_shapes[] = {
  { "particle-glow", SQUARE, draw_glow },
  { "particle-streak", BOUNDS(16), draw_streak },
  { "particle-puff", SQUARE, draw_puff },
  { "particle-flame", SQUARE, draw_flame },
  { "particle-star", SQUARE, draw_star },
  { "particle-flake", SQUARE, draw_flake },
  { "particle-ring", SQUARE, draw_ring },
  { "particle-shard", BOUNDS(32), draw_shard },
  { NULL },
};
