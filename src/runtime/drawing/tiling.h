/* An arena's layer: one frame, scrolled and repeated until it fills the view. */
#pragma once

#include "pen.h"

/* Draws the pen's item, whose picture is @region. */
void rp_tiling_draw(RpPen pen, const RpRegion *region);
