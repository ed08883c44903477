/* The arrays of a draw list, which grow by a quadrangle or a mesh at a time. */
#pragma once

#include "../base/array.h"
#include "../riposte.h"
#include "../skeleton/puppet.h"
#include "geometry.h"

/* Where an element of the skin, or an entry of a list, was drawn, in stage pixels. */
typedef struct {
  int64_t item; /* its id */
  int32_t element, actor;
  bool mirrored;
  RpBox box;
  RpBox frame; /* what it is anchored in; empty for a root that is placed on the stage or a body */
} RpPlacement;

struct RpDrawList {
  RpArray vertices, indices, batches, stretches;
  RpArray pieces;     /* of its texts; see pieces.h */
  RpArray placements; /* each before those within it, if it @keeps_placements */
  bool keeps_placements;
  RpPuppet puppet;
  RpArray dots, corners; /* of the mesh that is being drawn */
  RpBudget budget;
};

/* Empties @list, and keeps its memory. */
void rp_draw_list_reset(RpDrawList *list);

/* Appends two triangles between @corners, which go around. @state gives the page, blend and filter,
 * and @item the id of the item that they come from. */
void rp_draw_list_add_quad(RpDrawList *list, const RpVertex corners[4], RpBatch state,
                           int64_t item);

/* Likewise for the triangles that @indices make of @n_vertices. Returns those to be filled in, or
 * NULL without memory. */
RpVertex *rp_draw_list_add_mesh(RpDrawList *list, int32_t n_vertices, const int32_t *indices,
                                int32_t n_indices, RpBatch state, int64_t item);

/* Lends room for @count items in one of the list's empty arrays; NULL without memory. */
void *rp_draw_list_borrow(RpDrawList *list, RpArray *array, size_t item_size, int32_t count);

void rp_draw_list_add_placement(RpDrawList *list, const RpPlacement *placement);
