/* The stages that lie side by side while a move is rehearsed in several ways at once. The first is
 * the sight's own, at the origin of the viewport's world. */
#pragma once

#include "editor/stage/sight.h"

G_BEGIN_DECLS

/* The part of the world that they all take up. */
graphene_rect_t rp_panels_get_bounds(const RpSight *sight);
/* Paints the others, the ghosts and the captions. */
void rp_panels_paint(const RpSight *sight, cairo_t *cr);

G_END_DECLS
