/* Arranges the boxes of a diagram on a lattice, so that joined ones lie close together and few
 * lines cross or run through a box. The same input always gives the same places. */
#pragma once

#include "model/tree/node.h"

G_BEGIN_DECLS

typedef struct {
  RpPoint at; /* its center */
  gboolean pinned;
} RpLayoutBox;

typedef struct {
  guint from;
  guint to;
} RpLayoutLink;

/* Gives each box that is not pinned a place of its own on a lattice of @pitch, clear of the pinned
 * ones. The box at index @first tends toward the top left. */
void rp_layout_arrange(RpLayoutBox *boxes, guint n_boxes, const RpLayoutLink *links, guint n_links,
                       guint first, RpPoint pitch);

G_END_DECLS
