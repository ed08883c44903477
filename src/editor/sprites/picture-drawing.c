#include "editor/sprites/picture-drawing.h"

#include <adwaita.h>

#include "draw/shapes.h"

#define CHECK 8

void
rp_picture_draw_checks(cairo_t *cr)
{
  gboolean is_dark = adw_style_manager_get_dark(adw_style_manager_get_default());
  g_autoptr(cairo_surface_t) tile =
      cairo_image_surface_create(CAIRO_FORMAT_RGB24, 2 * CHECK, 2 * CHECK);
  g_autoptr(cairo_t) on_tile = cairo_create(tile);

  rp_set_color(on_tile, is_dark ? 0x565a63 : 0xcfd3da, 1);
  cairo_paint(on_tile);
  rp_set_color(on_tile, RP_WHITE, is_dark ? 0.05 : 0.25);
  cairo_rectangle(on_tile, 0, 0, CHECK, CHECK);
  cairo_rectangle(on_tile, CHECK, CHECK, CHECK, CHECK);
  cairo_fill(on_tile);
  cairo_set_source_surface(cr, tile, 0, 0);
  cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_REPEAT);
  cairo_paint(cr);
}
