/* Drawing a picture along a row of knots, as a ribbon or a beam is. */
#pragma once

#include "pen.h"

static inline bool
rp_item_is_knot(const RpItem *item)
{
  return item->kind == RP_ITEM_RIBBON || item->kind == RP_ITEM_BEAM;
}

/* Both draw the whole strand if the pen's item is its first knot, and otherwise nothing. */

/* Bends @picture through the knots, @width units wide. */
void rp_strand_draw(const RpPen *pen, int32_t picture, double width);

/* Stretches or repeats the item's own art straight to the last knot. */
void rp_strand_draw_art(RpPen pen, const RpRegion *region);
