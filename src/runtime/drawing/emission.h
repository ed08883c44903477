/* Drawing the particles of an item: which of them are alive, and a quadrangle for each. */
#pragma once

#include "pen.h"

/* What the particles of one draw list may cost. Each costs 1, or more if it is large, so this
 * bounds a painter's work too. */
#define RP_PARTICLE_BUDGET 40000

/* Draws the pen's item for as long as @budget lasts, and takes the cost from it. */
void rp_emission_draw(RpPen pen, int32_t *budget);
