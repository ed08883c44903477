/* Drawing with the stock shapes: whatever has no art, and is no part of a skin. */
#pragma once

#include "pen.h"

/* Draws the pen's item, which has no picture. A kind that a skin shows gives nothing. */
void rp_stand_in_draw(RpPen pen);

/* Draws the pen's item as an actor without art is drawn. */
void rp_stand_in_draw_figure(RpPen pen);

/* Draws the head of that figure, to fit a square of @size around the pen. */
void rp_stand_in_draw_face(RpPen pen, RpSide side, double size);
