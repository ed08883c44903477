/* Stamps: pictures rendered once at the size that they are shown.
 *
 * Copying a stamp to a whole-pixel position costs a few microseconds, where scaling, mirroring or
 * outlining the same picture costs hundreds. */
#pragma once

#include <cairo.h>
#include <glib.h>

#include "draw/shapes.h"

G_BEGIN_DECLS

typedef struct {
  cairo_surface_t *surface;
  int left, top;     /* where its top left corner lies, from its anchor */
  double scale;      /* how many of its pixels one unit of the drawing became */
  gboolean is_fresh; /* it holds strokes, and has not been painted */
} RpStamp;

void rp_stamp_clear(RpStamp *stamp);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RpStamp, rp_stamp_clear)

/* Where and how a stamp is shown. */
typedef struct {
  double x, y;  /* its anchor */
  double scale; /* pixels for each unit of the drawing */
  double angle; /* in radians, about the point @turn_y pixels below the anchor */
  double turn_y;
  double opacity; /* from 0 to 1 */
  double tint;    /* how far it is blended toward @color, from 0 to 1 */
  guint32 color;
} RpPlacement;

/* Makes @stamp a blank that covers @bounds at @scale, or at a smaller scale if that would be huge.
 * Returns a context for drawing on it, in the units of @bounds. */
cairo_t *rp_stamp_begin_pixels(RpStamp *stamp, const cairo_rectangle_t *bounds, double scale);
/* The same, but it records strokes. When it is first painted, they become pixels, cut to the ink;
 * but a huge stamp stays as strokes, so that only what shows is rendered. */
cairo_t *rp_stamp_begin_strokes(RpStamp *stamp, const cairo_rectangle_t *bounds, double scale);
/* Whichever of those suits shapes that fill their @bounds. */
cairo_t *rp_stamp_begin(RpStamp *stamp, const cairo_rectangle_t *bounds, double scale);

void rp_stamp_paint(RpStamp *stamp, cairo_t *cr, const RpPlacement *placement);

/* Whether a drawing of these @bounds may show within the clip of @cr. */
gboolean rp_placement_is_in_view(const RpPlacement *placement, const cairo_rectangle_t *bounds,
                                 cairo_t *cr);

G_END_DECLS
