/* Drawing raw frames and sheets, as the clip editor and the import dialog show them. */
#pragma once

#include <gtk/gtk.h>

#include "art/image.h"

G_BEGIN_DECLS

/* The color of the pivot and of chosen cells, which stands out on the checks in either style. */
#define RP_PICTURE_HIGHLIGHT 0xffd230

/* rp_image_find_visible(), remembered with @pixels. */
RpRect rp_picture_get_visible(GdkPixbuf *pixels);

/* Draws @pixels from the origin of @cr, crisply if it is enlarged; or, given a @tint, its faint
 * silhouette in that color. */
void rp_picture_draw(cairo_t *cr, GdkPixbuf *pixels, const guint32 *tint);

/* Fills the clip of @cr with the checks that stand for transparency. */
void rp_picture_draw_checks(cairo_t *cr);

G_END_DECLS
