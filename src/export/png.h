/* Pixels as the contents of a PNG file. */
#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

G_BEGIN_DECLS

typedef enum {
  RP_PNG_SMALL, /* for what a game ships */
  RP_PNG_FAST,
} RpPngEffort;

GBytes *rp_png_encode(GdkPixbuf *pixels, RpPngEffort effort, GError **error);

G_END_DECLS
