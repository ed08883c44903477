/* Packs rectangles onto pages, tightly and without turning them. */
#pragma once

#include "model/tree/node.h"

G_BEGIN_DECLS

typedef struct {
  int width, height; /* both above 0 */
  int page, x, y;    /* filled in by packing */
} RpPackedBox;

/* Places @boxes at least @padding apart on pages of at most @max_side each way, unless a box itself
 * is larger. Returns the size of each page, as RpPoints. */
GArray *rp_pack(RpPackedBox *const *boxes, guint n_boxes, int max_side, int padding);

G_END_DECLS
