#include "art/image.h"

#include <glib/gi18n.h>
#include <png.h>

#include "art/file-kinds.h"
#include "art/readers/webp.h"
#include "model/io/input.h"

#define PREMULTIPLIED_SLACK 8

RpRect
rp_rect_intersect(RpRect a, RpRect b)
{
  RpPoint start = { MAX(a.x, b.x), MAX(a.y, b.y) };
  RpPoint end = { MIN(a.x + a.width, b.x + b.width), MIN(a.y + a.height, b.y + b.height) };

  if (end.x <= start.x || end.y <= start.y)
    return (RpRect){ 0 };
  return (RpRect){ start.x, start.y, end.x - start.x, end.y - start.y };
}

RpRect
rp_rect_unite(RpRect a, RpRect b)
{
  RpPoint start = { MIN(a.x, b.x), MIN(a.y, b.y) };
  RpPoint end = { MAX(a.x + a.width, b.x + b.width), MAX(a.y + a.height, b.y + b.height) };

  if (a.width == 0 || b.width == 0)
    return a.width == 0 ? b : a;
  return (RpRect){ start.x, start.y, end.x - start.x, end.y - start.y };
}

gboolean
rp_image_check_size(gint64 width, gint64 height, GError **error)
{
  if (width <= RP_ART_MAX_SIDE && height <= RP_ART_MAX_SIDE && width * height <= RP_ART_MAX_PIXELS)
    return TRUE;
  g_set_error(error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE,
              _("%.0f × %.0f px is past the limit of %d px a side and %d million pixels"),
              (double)width, (double)height, RP_ART_MAX_SIDE, RP_ART_MAX_PIXELS / 1000000);
  return FALSE;
}

gboolean
rp_image_check_file(GFile *file, GError **error)
{
  g_autofree guint8 *start = (guint8 *)rp_input_peek(file);
  int width = 0;
  int height = 0;
  const char *reason;

  /* To tell its size, gdk-pixbuf would decode the whole of a small PNG. */
  if (png_sig_cmp(start, 0, 8) == 0 && memcmp(start + 12, "IHDR", 4) == 0)
    return rp_image_check_size(png_get_uint_32(start + 16), png_get_uint_32(start + 20), error);
  if (gdk_pixbuf_get_file_info(g_file_peek_path(file), &width, &height) != NULL)
    return rp_image_check_size(width, height, error);
  reason = rp_file_explain_refusal(file);
  g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                      reason != NULL ? reason : _("It is damaged, or is not an image"));
  return FALSE;
}

GdkPixbuf *
rp_image_load(GFile *file, GError **error)
{
  g_autoptr(GdkPixbuf) stored = NULL;
  g_autoptr(GdkPixbuf) image = NULL;

  if (g_strcmp0(rp_file_sniff_suffix(file), ".webp") == 0)
    return rp_webp_load(file, error);
  if (!rp_image_check_file(file, error))
    return NULL;
  /* Unlike the stream loader, this one refuses a PNG that is cut short. */
  stored = gdk_pixbuf_new_from_file(g_file_peek_path(file), error);
  image = stored != NULL ? gdk_pixbuf_apply_embedded_orientation(stored) : NULL;
  if (image == NULL || gdk_pixbuf_get_has_alpha(image))
    return g_steal_pointer(&image);
  return gdk_pixbuf_add_alpha(image, FALSE, 0, 0, 0);
}

static void
free_pixels(guchar *pixels, gpointer user_data)
{
  g_free(pixels);
}

/* Memory that comes as zeros is far cheaper than gdk_pixbuf_fill(). */
GdkPixbuf *
rp_image_new_blank(int width, int height)
{
  return gdk_pixbuf_new_from_data(g_malloc0_n(height, 4 * (gsize)width), GDK_COLORSPACE_RGB, TRUE,
                                  8, width, height, 4 * width, free_pixels, NULL);
}

RpPoint
rp_image_get_size(const GdkPixbuf *image)
{
  return (RpPoint){ gdk_pixbuf_get_width(image), gdk_pixbuf_get_height(image) };
}

const guint8 *
rp_image_get_pixel(const GdkPixbuf *image, int x, int y)
{
  return gdk_pixbuf_read_pixels(image) + (gsize)y * gdk_pixbuf_get_rowstride(image) + x * 4;
}

guint8 *
rp_image_edit_pixel(GdkPixbuf *image, int x, int y)
{
  return gdk_pixbuf_get_pixels(image) + (gsize)y * gdk_pixbuf_get_rowstride(image) + x * 4;
}

GdkPixbuf *
rp_image_apply_key(GdkPixbuf *image, const char *key)
{
  guint64 rgb;

  if (key == NULL || key[0] != '#' ||
      !g_ascii_string_to_unsigned(key + 1, 16, 0, 0xffffff, &rgb, NULL))
    return g_object_ref(image);
  return gdk_pixbuf_add_alpha(image, TRUE, rgb >> 16, (rgb >> 8) & 0xff, rgb & 0xff);
}

/* No premultiplied color exceeds its alpha, though a few do once an image is resized or given a
 * palette. */
gboolean
rp_image_looks_premultiplied(const GdkPixbuf *image)
{
  RpPoint size = rp_image_get_size(image);
  int n_translucent = 0;
  int n_too_bright = 0;

  for (int y = 0; y < size.y; y++) {
    const guint8 *pixel = rp_image_get_pixel(image, 0, y);

    for (int x = 0; x < size.x; x++, pixel += 4) {
      if (pixel[3] == 0 || pixel[3] >= 255 - PREMULTIPLIED_SLACK)
        continue;
      n_translucent++;
      n_too_bright += MAX(pixel[0], MAX(pixel[1], pixel[2])) > pixel[3] + PREMULTIPLIED_SLACK;
    }
  }
  return n_too_bright * 50.0 < n_translucent;
}

void
rp_image_unpremultiply(GdkPixbuf *image)
{
  RpPoint size = rp_image_get_size(image);

  for (int y = 0; y < size.y; y++) {
    guint8 *pixel = rp_image_edit_pixel(image, 0, y);

    for (int x = 0; x < size.x; x++, pixel += 4) {
      for (int i = 0; i < 3 && pixel[3] > 0 && pixel[3] < 255; i++)
        pixel[i] = MIN(255, (pixel[i] * 255 + pixel[3] / 2) / pixel[3]);
    }
  }
}

RpRect
rp_image_find_visible(const GdkPixbuf *image)
{
  RpPoint size = rp_image_get_size(image);
  RpPoint start = size;
  RpPoint end = { 0, 0 };

  for (int y = 0; y < size.y; y++) {
    const guint8 *alpha = rp_image_get_pixel(image, 0, y) + 3;
    int first = 0;
    int last = size.x - 1;

    while (first < size.x && alpha[4 * first] == 0)
      first++;
    if (first == size.x)
      continue;
    while (alpha[4 * last] == 0)
      last--;
    start = (RpPoint){ MIN(start.x, first), MIN(start.y, y) };
    end = (RpPoint){ MAX(end.x, last + 1), y + 1 };
  }
  return end.y > 0 ? (RpRect){ start.x, start.y, end.x - start.x, end.y - start.y } : (RpRect){ 0 };
}
