#include "pool.h"

#include <stdlib.h>

void *
rp_pool_grow(RpPool *pool, size_t size, RpBudget *budget)
{
  RpPooled *object = rp_array_make_room(&pool->all, sizeof(void *), budget)
                         ? rp_budget_allocate(budget, size)
                         : NULL;

  if (object == NULL)
    return NULL;
  object->index = pool->all.end++;
  *RP_AT(&pool->all, void *, object->index) = object;
  return object;
}

void
rp_pool_reset(RpPool *pool)
{
  pool->spare = NULL;
  for (int32_t i = 0; i < pool->all.end; i++)
    rp_pool_give_back(pool, *RP_AT(&pool->all, void *, i));
}

void
rp_pool_clear(RpPool *pool, void (*clear)(void *object))
{
  for (int32_t i = 0; i < pool->all.end; i++) {
    clear(*RP_AT(&pool->all, void *, i));
    free(*RP_AT(&pool->all, void *, i));
  }
  free(pool->all.items);
}
