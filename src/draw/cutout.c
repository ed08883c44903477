#include "draw/cutout.h"

#include <math.h>

/* From this scale on, unevenly sized pixels no longer show. */
#define COARSE_SCALE 4

static cairo_rectangle_int_t
find_visible_area(GdkPixbuf *pixels)
{
  int width = gdk_pixbuf_get_width(pixels);
  int height = gdk_pixbuf_get_height(pixels);
  int left = width, right = 0, top = height, bottom = 0;

  for (int y = 0; y < height; y++) {
    const guint8 *row =
        gdk_pixbuf_read_pixels(pixels) + (gsize)y * gdk_pixbuf_get_rowstride(pixels);
    int first = 0, end = width;

    while (first < width && row[4 * first + 3] == 0)
      first++;
    if (first == width)
      continue;
    while (row[4 * end - 1] == 0)
      end--;
    left = MIN(left, first);
    right = MAX(right, end);
    top = MIN(top, y);
    bottom = y + 1;
  }
  if (right == 0)
    return (cairo_rectangle_int_t){ 0 };
  return (cairo_rectangle_int_t){ left, top, right - left, bottom - top };
}

static gboolean
cut_background(RpCutout *cutout, RpArtLibrary *art, RpNode *arena, GError **error)
{
  g_autoptr(GdkPixbuf) image =
      rp_art_library_get_image(art, rp_node_get_text(arena, "background"), error);

  if (image == NULL)
    return FALSE;
  cutout->area.width = gdk_pixbuf_get_width(image);
  cutout->area.height = gdk_pixbuf_get_height(image);
  cutout->pixels = g_steal_pointer(&image);
  return TRUE;
}

gboolean
rp_cutout_init(RpCutout *cutout, RpArtLibrary *art, RpNode *root, const RpPicture *picture,
               GError **error)
{
  *cutout = (RpCutout){ 0 };
  if (picture->sprite == NULL)
    return cut_background(cutout, art, rp_node_get(rp_node_get(root, "arenas"), picture->clip),
                          error);

  RpNode *sprite = rp_node_get(rp_node_get(root, "sprites"), picture->sprite);
  RpNode *clip = rp_node_get(rp_node_get(sprite, "clips"), picture->clip);
  g_auto(RpArtFrame) frame = { 0 };

  if (!rp_art_library_get_frame(art, clip, picture->frame, picture->direction, &frame, error))
    return FALSE;
  *cutout = (RpCutout){ g_object_ref(frame.pixels), find_visible_area(frame.pixels), frame.pivot };
  return TRUE;
}

void
rp_cutout_clear(RpCutout *cutout)
{
  g_clear_object(&cutout->pixels);
}

static guint32
premultiply(const guint8 *pixel, guint32 alpha)
{
  return alpha << 24 | (pixel[0] * alpha + 127) / 255 << 16 | (pixel[1] * alpha + 127) / 255 << 8 |
         (pixel[2] * alpha + 127) / 255;
}

/* Copies the cutout's area to a surface, with each pixel as a square of @factor. */
static cairo_surface_t *
enlarge(const RpCutout *cutout, int factor, gboolean mirror)
{
  const cairo_rectangle_int_t *area = &cutout->area;
  cairo_surface_t *surface =
      cairo_image_surface_create(CAIRO_FORMAT_ARGB32, area->width * factor, area->height * factor);
  int channels = gdk_pixbuf_get_n_channels(cutout->pixels);
  gsize stride = cairo_image_surface_get_stride(surface);
  guint8 *line = cairo_image_surface_get_data(surface);

  for (int y = 0; line != NULL && y < area->height; y++, line += factor * stride) {
    const guint8 *row = gdk_pixbuf_read_pixels(cutout->pixels) +
                        (gsize)(area->y + y) * gdk_pixbuf_get_rowstride(cutout->pixels);
    guint32 *out = (guint32 *)line;

    for (int x = 0; x < area->width; x++) {
      const guint8 *pixel = row + channels * (area->x + (mirror ? area->width - 1 - x : x));
      guint32 color = premultiply(pixel, channels == 4 ? pixel[3] : 255);

      for (int i = 0; i < factor; i++)
        *out++ = color;
    }
    for (int i = 1; i < factor; i++)
      memcpy(line + i * stride, line, stride);
  }
  cairo_surface_mark_dirty(surface);
  return surface;
}

void
rp_cutout_render(const RpCutout *cutout, double scale, gboolean mirror, RpStamp *stamp)
{
  static const cairo_user_data_key_t pixels_key;
  const cairo_rectangle_int_t *area = &cutout->area;
  int left = area->x - cutout->pivot.x;
  cairo_rectangle_t bounds = { mirror ? -left - area->width : left, area->y - cutout->pivot.y,
                               area->width, area->height };
  g_autoptr(cairo_t) cr = rp_stamp_begin(stamp, &bounds, scale);

  /* Enlarging to the next whole scale and reducing from there keeps pixels both sharp and even. */
  int factor = stamp->scale < COARSE_SCALE ? (int)ceil(stamp->scale) : 1;
  g_autoptr(cairo_surface_t) source = enlarge(cutout, factor, mirror);
  cairo_filter_t filter = stamp->scale >= COARSE_SCALE ? CAIRO_FILTER_NEAREST
                          : stamp->scale >= 0.5        ? CAIRO_FILTER_BILINEAR
                                                       : CAIRO_FILTER_GOOD;

  cairo_rectangle(cr, bounds.x, bounds.y, bounds.width, bounds.height);
  cairo_translate(cr, bounds.x, bounds.y);
  cairo_scale(cr, 1.0 / factor, 1.0 / factor);
  cairo_set_source_surface(cr, source, 0, 0);
  cairo_pattern_set_filter(cairo_get_source(cr), filter);
  cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
  cairo_set_operator(cr, CAIRO_OPERATOR_SOURCE);
  cairo_fill(cr);
  if (cairo_surface_set_user_data(stamp->surface, &pixels_key, cutout->pixels, g_object_unref) ==
      CAIRO_STATUS_SUCCESS)
    g_object_ref(cutout->pixels);
}
