/* Fitting a picture to a box: whole, or in nine slices. Boxes are in the pen's units. */
#pragma once

#include "pen.h"

/* The box of a picture from its pivot, with what was trimmed off a frame of art. */
RpBox rp_region_get_bounds(const RpRegion *region);

/* Stretches the bounds of @picture over @box. */
void rp_picture_draw(RpPen pen, int32_t picture, RpBox box);

/* Stretches the part @from of a region of art, in its pixels from its top left, over @box. */
void rp_picture_draw_part(RpPen pen, const RpRegion *region, RpBox from, RpBox box);

/* Draws as much of a panel over @box as lies within @shown. Each @corner of the picture keeps its
 * size; a negative one is a third of it. */
void rp_panel_draw(const RpPen *pen, int32_t picture, RpVector corner, RpBox box, RpBox shown);
