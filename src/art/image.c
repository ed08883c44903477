#include "art/image.h"

#include <glib/gi18n.h>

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
  int width = 0;
  int height = 0;

  if (gdk_pixbuf_get_file_info(g_file_peek_path(file), &width, &height) != NULL)
    return rp_image_check_size(width, height, error);
  g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                      _("It is damaged, or is not an image"));
  return FALSE;
}

GdkPixbuf *
rp_image_load(GFile *file, GError **error)
{
  g_autoptr(GdkPixbuf) image = NULL;

  if (!rp_image_check_file(file, error))
    return NULL;
  /* Unlike the stream loader, this one refuses a PNG that is cut short. */
  image = gdk_pixbuf_new_from_file(g_file_peek_path(file), error);
  if (image == NULL || gdk_pixbuf_get_has_alpha(image))
    return g_steal_pointer(&image);
  return gdk_pixbuf_add_alpha(image, FALSE, 0, 0, 0);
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

GdkPixbuf *
rp_image_apply_key(GdkPixbuf *image, const char *key)
{
  guint64 rgb;

  if (key == NULL || key[0] != '#' ||
      !g_ascii_string_to_unsigned(key + 1, 16, 0, 0xffffff, &rgb, NULL))
    return g_object_ref(image);
  return gdk_pixbuf_add_alpha(image, TRUE, rgb >> 16, (rgb >> 8) & 0xff, rgb & 0xff);
}

RpRect
rp_image_find_visible(const GdkPixbuf *image)
{
  RpPoint size = rp_image_get_size(image);
  RpPoint start = size;
  RpPoint end = { 0, 0 };

  for (int y = 0; y < size.y; y++) {
    const guint8 *row = rp_image_get_pixel(image, 0, y);

    for (int x = 0; x < size.x; x++) {
      if (row[x * 4 + 3] == 0)
        continue;
      start = (RpPoint){ MIN(start.x, x), MIN(start.y, y) };
      end = (RpPoint){ MAX(end.x, x + 1), y + 1 };
    }
  }
  return end.y > 0 ? (RpRect){ start.x, start.y, end.x - start.x, end.y - start.y } : (RpRect){ 0 };
}
