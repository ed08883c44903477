/* Turning decoded pixels into cairo's, at a whole multiple or fraction of their size.
 *
 * Reducing this way is ten times as fast as cairo's own box filter. */
#pragma once

#include <cairo.h>

#include "art/image.h"

G_BEGIN_DECLS

#define RP_MAX_DIVISOR 256

/* Copies @image, which has alpha, to a new surface, with each pixel as a square of side @factor. */
cairo_surface_t *rp_resample_enlarge(const GdkPixbuf *image, int factor, gboolean mirror);

/* Copies it with each square of side @divisor as one pixel of their mean color. */
cairo_surface_t *rp_resample_reduce(const GdkPixbuf *image, int divisor, gboolean mirror);

G_END_DECLS
