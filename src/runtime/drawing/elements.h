/* Laying out and drawing the elements of a skin. */
#pragma once

#include "pen.h"

/* Draws the elements that the pen's item is dressed in, with the parts that follow it. */
void rp_elements_draw(RpPen pen);
