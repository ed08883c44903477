/* The arrays of a draw list, which grow by one quadrangle at a time. */
#pragma once

#include "../base/array.h"
#include "../riposte.h"

struct RpDrawList {
  RpArray vertices, indices, batches, stretches;
  RpArray pieces; /* of its texts; see pieces.h */
  RpBudget budget;
};

/* Empties @list, and keeps its memory. */
void rp_draw_list_reset(RpDrawList *list);

/* Appends two triangles between @corners, which go around. @state gives the page, blend and filter,
 * and @item the id of the item that they come from. */
void rp_draw_list_add_quad(RpDrawList *list, const RpVertex corners[4], RpBatch state,
                           int64_t item);
