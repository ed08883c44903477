#include "draw-list.h"

#include <stdlib.h>
#include <string.h>

#define QUAD_VERTICES 4
#define QUAD_INDICES 6

RpDrawList *
rp_draw_list_new(void)
{
  RpDrawList *list = calloc(1, sizeof(RpDrawList));

  if (list != NULL)
    list->budget.left = RP_MAX_RUN_BYTES;
  return list;
}

void
rp_draw_list_free(RpDrawList *list)
{
  if (list == NULL)
    return;
  free(list->vertices.items);
  free(list->indices.items);
  free(list->batches.items);
  free(list->stretches.items);
  free(list->placements.items);
  free(list->pieces.items);
  free(list->dots.items);
  free(list->corners.items);
  rp_puppet_clear(&list->puppet);
  free(list);
}

void
rp_draw_list_reset(RpDrawList *list)
{
  rp_array_reset(&list->vertices);
  rp_array_reset(&list->indices);
  rp_array_reset(&list->batches);
  rp_array_reset(&list->stretches);
  rp_array_reset(&list->placements);
  rp_array_reset(&list->pieces);
  list->budget.exhausted = false;
}

static inline bool
reserve(RpDrawList *list, RpArray *array, size_t item_size, int32_t count)
{
  while (count > array->capacity - array->end) {
    if (!rp_array_grow(array, item_size, &list->budget))
      return false;
  }
  return true;
}

void *
rp_draw_list_borrow(RpDrawList *list, RpArray *array, size_t item_size, int32_t count)
{
  return reserve(list, array, item_size, count) ? array->items : NULL;
}

static RpBatch *
continue_batch(RpDrawList *list, RpBatch state)
{
  RpBatch *next = RP_AT(&list->batches, RpBatch, list->batches.end);

  if (list->batches.end > 0 && next[-1].page == state.page && next[-1].blend == state.blend &&
      next[-1].filter == state.filter)
    return next - 1;
  *next = (RpBatch){ state.page, state.blend, state.filter, list->indices.end, 0 };
  list->batches.end++;
  return next;
}

static RpStretch *
continue_stretch(RpDrawList *list, int64_t item)
{
  RpStretch *next = RP_AT(&list->stretches, RpStretch, list->stretches.end);

  if (list->stretches.end > 0 && next[-1].item == item)
    return next - 1;
  *next = (RpStretch){ item, list->indices.end, 0 };
  list->stretches.end++;
  return next;
}

static inline RpVertex *
add_mesh(RpDrawList *list, int32_t n_vertices, const int32_t *indices, int32_t n_indices,
         RpBatch state, int64_t item)
{
  int32_t first = list->vertices.end;
  uint32_t *added;

  if (!reserve(list, &list->vertices, sizeof(RpVertex), n_vertices) ||
      !reserve(list, &list->indices, sizeof(uint32_t), n_indices) ||
      !reserve(list, &list->batches, sizeof(RpBatch), 1) ||
      !reserve(list, &list->stretches, sizeof(RpStretch), 1))
    return NULL;
  continue_batch(list, state)->count += n_indices;
  continue_stretch(list, item)->count += n_indices;
  added = RP_AT(&list->indices, uint32_t, list->indices.end);
  for (int32_t i = 0; i < n_indices; i++)
    added[i] = first + indices[i];
  list->indices.end += n_indices;
  list->vertices.end += n_vertices;
  return RP_AT(&list->vertices, RpVertex, first);
}

void
rp_draw_list_add_quad(RpDrawList *list, const RpVertex corners[4], RpBatch state, int64_t item)
{
  static const int32_t order[QUAD_INDICES] = { 0, 1, 2, 0, 2, 3 };
  RpVertex *vertices = add_mesh(list, QUAD_VERTICES, order, QUAD_INDICES, state, item);

  if (vertices != NULL)
    memcpy(vertices, corners, QUAD_VERTICES * sizeof(RpVertex));
}

RpVertex *
rp_draw_list_add_mesh(RpDrawList *list, int32_t n_vertices, const int32_t *indices,
                      int32_t n_indices, RpBatch state, int64_t item)
{
  return add_mesh(list, n_vertices, indices, n_indices, state, item);
}

void
rp_draw_list_add_placement(RpDrawList *list, const RpPlacement *placement)
{
  if (reserve(list, &list->placements, sizeof(RpPlacement), 1))
    *RP_AT(&list->placements, RpPlacement, list->placements.end++) = *placement;
}

static const void *
lend(const RpArray *array, int32_t *count)
{
  *count = array->end;
  return array->items;
}

const RpVertex *
rp_draw_list_get_vertices(const RpDrawList *list, int32_t *count)
{
  return lend(&list->vertices, count);
}

const uint32_t *
rp_draw_list_get_indices(const RpDrawList *list, int32_t *count)
{
  return lend(&list->indices, count);
}

const RpBatch *
rp_draw_list_get_batches(const RpDrawList *list, int32_t *count)
{
  return lend(&list->batches, count);
}

const RpStretch *
rp_draw_list_get_stretches(const RpDrawList *list, int32_t *count)
{
  return lend(&list->stretches, count);
}
