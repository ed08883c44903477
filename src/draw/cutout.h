/* A cutout: the visible part of one of a program's pictures.
 *
 * The painter and the export both start from cutouts, so a game that draws an atlas rectangle shows
 * what the preview showed. */
#pragma once

#include "art/library.h"
#include "draw/stamp.h"
#include "runtime/riposte.h"

G_BEGIN_DECLS

typedef struct {
  GdkPixbuf *pixels;          /* the whole frame, with alpha */
  cairo_rectangle_int_t area; /* its part that is not transparent; empty for a blank frame */
  RpPoint pivot;              /* from the frame's top left */
} RpCutout;

/* Finds the art that @picture names in @root. A background is left untrimmed, with its pivot in its
 * top left corner. */
gboolean rp_cutout_init(RpCutout *cutout, RpArtLibrary *art, RpNode *root, const RpPicture *picture,
                        GError **error);
void rp_cutout_clear(RpCutout *cutout);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RpCutout, rp_cutout_clear)

/* Renders a cutout that is not blank, anchored at its pivot: crisp if @scale enlarges it, and
 * smooth if it reduces it. The stamp keeps the pixels alive, so their address can be in its key. */
void rp_cutout_render(const RpCutout *cutout, double scale, gboolean mirror, RpStamp *stamp);

G_END_DECLS
