/* The shapes of trails, beams and the screen layer. */
#include <math.h>

#include "draw/pictures/skin-shapes.h"
#include "draw/shapes.h"

#define N_STOPS 16
#define N_LAYERS 20

/* Makes @gradient a bell that is brightest at the offset @peak, and paints it. */
static void
paint_bell(cairo_t *cr, cairo_pattern_t *gradient, double peak, double sharpness)
{
  for (int i = 0; i <= N_STOPS; i++) {
    double away = fabs((double)i / N_STOPS - peak) / (1 - peak);

    rp_add_color_stop(gradient, (double)i / N_STOPS, RP_WHITE, pow(1 - away * away, sharpness));
  }
  cairo_set_source(cr, gradient);
  cairo_paint(cr);
}

static void
draw_ray(cairo_t *cr, int sharpness)
{
  g_autoptr(cairo_pattern_t) glow = cairo_pattern_create_linear(0, -16, 0, 16);

  paint_bell(cr, glow, 0.5, sharpness);
}

static void
draw_ray_end(cairo_t *cr, int sharpness)
{
  g_autoptr(cairo_pattern_t) glow = cairo_pattern_create_radial(0, 0, 0, 0, 0, 32);

  paint_bell(cr, glow, 0, sharpness);
}

/* A soft blade, whose round head is at the left. */
static void
draw_trail(cairo_t *cr, int variant)
{
  g_autoptr(cairo_pattern_t) fade = cairo_pattern_create_linear(-64, 0, 64, 0);

  rp_add_color_stop(fade, 0, RP_WHITE, 0.16);
  rp_add_color_stop(fade, 0.4, RP_WHITE, 0.11);
  rp_add_color_stop(fade, 1, RP_WHITE, 0.01);
  cairo_set_source(cr, fade);
  for (int i = 1; i <= N_LAYERS; i++) {
    double half = 21.0 * i / N_LAYERS;

    cairo_move_to(cr, 64, 0);
    cairo_curve_to(cr, -10, -half * 0.7, -64, -half * 1.3, -64, 0);
    cairo_curve_to(cr, -64, half * 1.3, -10, half * 0.7, 64, 0);
    cairo_fill(cr);
  }
}

static void
draw_veil(cairo_t *cr, int variant)
{
  rp_set_color(cr, RP_WHITE, 1);
  cairo_paint(cr);
}

static void
draw_band(cairo_t *cr, int variant)
{
  g_autoptr(cairo_pattern_t) shade = cairo_pattern_create_linear(-64, 0, 64, 0);

  rp_add_color_stop(shade, 0, 0x505050, 0.96);
  rp_add_color_stop(shade, 0.3, 0xd8d8d8, 0.96);
  rp_add_color_stop(shade, 0.58, 0x484848, 0.94);
  rp_add_color_stop(shade, 1, 0x181818, 0.92);
  cairo_set_source(cr, shade);
  cairo_paint(cr);
}

const RpSkinShape rp_light_shapes[] = {
  { "ray", { -4, -16, 8, 32 }, draw_ray, 3 },
  { "ray-core", { -4, -16, 8, 32 }, draw_ray, 1 },
  { "ray-end", { -32, -32, 64, 64 }, draw_ray_end, 3 },
  { "trail", { -64, -16, 128, 32 }, draw_trail },
  { "veil", { -8, -8, 16, 16 }, draw_veil },
  { "band", { -64, -32, 128, 64 }, draw_band },
  { NULL },
};
