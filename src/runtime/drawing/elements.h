/* Drawing an item as the elements of the skin say. */
#pragma once

#include "pen.h"

/* Fills in the canvas's looks. */
void rp_elements_index(RpCanvas *canvas);

/* Draws the pen's item. */
void rp_elements_draw(const RpPen *pen);

/* Draws it as an actor without art is drawn, but with no labels. */
void rp_elements_draw_figure(RpPen pen);
