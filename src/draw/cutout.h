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
  RpStill *still; /* the whole frame */
  RpRect area;    /* its part that is not transparent; empty for a blank frame */
  RpPoint pivot;  /* from the frame's top left */
} RpCutout;

/* Finds the art that @picture names in @root. A background is left untrimmed, with its pivot in its
 * top left corner. */
gboolean rp_cutout_init(RpCutout *cutout, RpArtLibrary *art, RpNode *root, const RpPicture *picture,
                        GError **error);
void rp_cutout_clear(RpCutout *cutout);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RpCutout, rp_cutout_clear)

/* Where the area lies from the pivot. */
cairo_rectangle_t rp_cutout_get_bounds(const RpCutout *cutout, gboolean mirror);

/* The scale to render it at, to be shown at @scale. That is 1 where its pixels become so large that
 * enlarging them as they are painted costs less than keeping a stamp. */
double rp_cutout_choose_scale(const RpCutout *cutout, double scale);

/* Renders a cutout that is not blank, anchored at its pivot: crisp if @scale enlarges it, and
 * smooth if it reduces it. */
void rp_cutout_render(const RpCutout *cutout, double scale, gboolean mirror, RpStamp *stamp);

G_END_DECLS
