#include "sampler.h"

#include <stdlib.h>

bool
rp_sampler_grow(RpSampler *sampler, int32_t count)
{
  RpScene *scene = sampler->scene;
  int32_t capacity = 2 * (scene->n_items + count);
  RpItem *items = realloc(scene->items, capacity * sizeof(RpItem));

  sampler->failed |= items == NULL;
  if (items != NULL) {
    scene->items = items;
    scene->capacity = capacity;
  }
  return items != NULL;
}
