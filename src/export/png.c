#include "export/png.h"

GBytes *
rp_png_encode(GdkPixbuf *pixels, RpPngEffort effort, GError **error)
{
  const char *level = effort == RP_PNG_FAST ? "2" : "6";
  char *buffer;
  gsize size;

  if (!gdk_pixbuf_save_to_buffer(pixels, &buffer, &size, "png", error, "compression", level, NULL))
    return NULL;
  return g_bytes_new_take(buffer, size);
}
