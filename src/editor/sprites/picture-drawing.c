#include "editor/sprites/picture-drawing.h"

#include <adwaita.h>

#include "draw/shapes.h"
#include "draw/stamp.h"

#define CHECK 8

/* What drawing learns about a pixbuf, which never changes. */
typedef struct {
  RpRect visible;
  cairo_surface_t *surface; /* of the visible part; NULL until it is drawn */
} Study;

static void
free_study(gpointer data)
{
  Study *study = data;

  g_clear_pointer(&study->surface, cairo_surface_destroy);
  g_free(study);
}

static Study *
get_study(GdkPixbuf *pixels)
{
  Study *study = g_object_get_data(G_OBJECT(pixels), "rp-study");

  if (study == NULL) {
    study = g_new0(Study, 1);
    study->visible = rp_image_find_visible(pixels);
    g_object_set_data_full(G_OBJECT(pixels), "rp-study", study, free_study);
  }
  return study;
}

RpRect
rp_picture_get_visible(GdkPixbuf *pixels)
{
  return get_study(pixels)->visible;
}

static cairo_surface_t *
convert(GdkPixbuf *pixels, RpRect area)
{
  g_autoptr(GdkPixbuf) part =
      gdk_pixbuf_new_subpixbuf(pixels, area.x, area.y, area.width, area.height);
  cairo_surface_t *surface =
      cairo_image_surface_create(CAIRO_FORMAT_ARGB32, area.width, area.height);
  g_autoptr(cairo_t) cr = cairo_create(surface);

  gdk_cairo_set_source_pixbuf(cr, part, 0, 0);
  cairo_paint(cr);
  cairo_surface_set_device_offset(surface, -area.x, -area.y);
  return surface;
}

void
rp_picture_draw(cairo_t *cr, GdkPixbuf *pixels, const guint32 *tint)
{
  Study *study = get_study(pixels);
  g_autoptr(cairo_pattern_t) pattern = NULL;
  cairo_matrix_t matrix;

  if (study->visible.width == 0)
    return;
  if (study->surface == NULL)
    study->surface = convert(pixels, study->visible);
  cairo_get_matrix(cr, &matrix);
  pattern = cairo_pattern_create_for_surface(study->surface);
  cairo_pattern_set_filter(pattern, matrix.xx >= 1 ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_BILINEAR);
  if (tint != NULL) {
    rp_set_color(cr, *tint, 0.4);
    cairo_mask(cr, pattern);
  } else {
    cairo_set_source(cr, pattern);
    cairo_paint(cr);
  }
}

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
