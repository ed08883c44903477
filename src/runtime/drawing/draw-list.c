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

/* Growing once is enough, since an array grows by at least eight. */
static bool
reserve(RpDrawList *list, RpArray *array, size_t item_size, int32_t count)
{
  return array->end + count <= array->capacity || rp_array_grow(array, item_size, &list->budget);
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

void
rp_draw_list_add_quad(RpDrawList *list, const RpVertex corners[4], RpBatch state, int64_t item)
{
  static const uint32_t order[QUAD_INDICES] = { 0, 1, 2, 0, 2, 3 };

  if (!reserve(list, &list->vertices, sizeof(RpVertex), QUAD_VERTICES) ||
      !reserve(list, &list->indices, sizeof(uint32_t), QUAD_INDICES) ||
      !reserve(list, &list->batches, sizeof(RpBatch), 1) ||
      !reserve(list, &list->stretches, sizeof(RpStretch), 1))
    return;
  continue_batch(list, state)->count += QUAD_INDICES;
  continue_stretch(list, item)->count += QUAD_INDICES;
  for (int i = 0; i < QUAD_INDICES; i++)
    *RP_AT(&list->indices, uint32_t, list->indices.end + i) = list->vertices.end + order[i];
  memcpy(RP_AT(&list->vertices, RpVertex, list->vertices.end), corners,
         QUAD_VERTICES * sizeof(RpVertex));
  list->indices.end += QUAD_INDICES;
  list->vertices.end += QUAD_VERTICES;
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
