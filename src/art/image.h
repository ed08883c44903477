/* Decoding images within limits, and the few things that are done to their pixels. */
#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

#include "model/tree/node.h"

G_BEGIN_DECLS

/* The longest side of an image or a frame, and the most pixels that one file may decode to. */
#define RP_ART_MAX_SIDE 16384
#define RP_ART_MAX_PIXELS (8192 * 8192)

typedef struct {
  int x;
  int y;
  int width;
  int height;
} RpRect;

/* What @a and @b share; all zeros if that is nothing. */
RpRect rp_rect_intersect(RpRect a, RpRect b);
/* The smallest rectangle that holds @a and @b, of which an empty one does not count. */
RpRect rp_rect_unite(RpRect a, RpRect b);

/* Whether a picture of this size is within the limits. */
gboolean rp_image_check_size(gint64 width, gint64 height, GError **error);

/* Checks the size in the header of @file, before any pixel is decoded. */
gboolean rp_image_check_file(GFile *file, GError **error);

/* Decodes @file to a pixbuf with alpha, turned as its EXIF data says. Color profiles and gamma are
 * not applied. Of an animation, this gives one picture. */
GdkPixbuf *rp_image_load(GFile *file, GError **error);

/* Makes a transparent image. */
GdkPixbuf *rp_image_new_blank(int width, int height);

RpPoint rp_image_get_size(const GdkPixbuf *image);

/* The red, green, blue and alpha bytes at a place within @image. */
const guint8 *rp_image_get_pixel(const GdkPixbuf *image, int x, int y);
/* The same for changing them. */
guint8 *rp_image_edit_pixel(GdkPixbuf *image, int x, int y);

/* The smallest rectangle that holds every pixel that is not transparent; empty if none. */
RpRect rp_image_find_visible(const GdkPixbuf *image);

/* Returns @image with the color "#rrggbb" made transparent, or unchanged if @key is NULL. */
GdkPixbuf *rp_image_apply_key(GdkPixbuf *image, const char *key);

/* Whether the colors of @image seem to have been multiplied by their alpha. */
gboolean rp_image_looks_premultiplied(const GdkPixbuf *image);
/* Divides the colors of @image by their alpha, in place. */
void rp_image_unpremultiply(GdkPixbuf *image);

G_END_DECLS
