/* Pools of objects that are used again and again, and stay where they are until the pool goes. */
#pragma once

#include "array.h"

/* The first member of every object in a pool. */
typedef struct RpPooled {
  struct RpPooled *next_spare;
  int32_t index; /* among all */
  bool is_spare;
} RpPooled;

typedef struct {
  RpPooled *spare;
  RpArray all;
} RpPool;

/* Allocates a further object, zeroed and in use. Returns NULL without memory. */
void *rp_pool_grow(RpPool *pool, size_t size, RpBudget *budget);

/* An object to use, as it was given back or else new. Returns NULL without memory. */
static inline void *
rp_pool_take(RpPool *pool, size_t size, RpBudget *budget)
{
  RpPooled *object = pool->spare;

  if (object == NULL)
    return rp_pool_grow(pool, size, budget);
  pool->spare = object->next_spare;
  object->is_spare = false;
  return object;
}

static inline void
rp_pool_give_back(RpPool *pool, void *object)
{
  ((RpPooled *)object)->next_spare = pool->spare;
  ((RpPooled *)object)->is_spare = true;
  pool->spare = object;
}

/* Gives back every object. */
void rp_pool_reset(RpPool *pool);

/* Frees every object, once @clear has freed what it owns. */
void rp_pool_clear(RpPool *pool, void (*clear)(void *object));
