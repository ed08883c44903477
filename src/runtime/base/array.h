/* Growable arrays that draw on a budget, and can forget their oldest items. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The memory that a run may still take. Once a request fails, @exhausted stays set. */
typedef struct {
  size_t left;
  bool exhausted;
} RpBudget;

/* The items from @first up to @end. Forgetting raises @first, so an index keeps its meaning. */
typedef struct {
  void *items;
  int32_t first, end;
  int32_t capacity;
} RpArray;

#define RP_AT(array, Type, index) (&((Type *)(array)->items)[(index) - (array)->first])

/* Appends an item, given as the members of its initializer. Evaluates to whether there was room. */
#define RP_APPEND(array, budget, Type, ...)               \
  (rp_array_make_room((array), sizeof(Type), (budget)) && \
   (*RP_AT(array, Type, (array)->end) = (Type){ __VA_ARGS__ }, ++(array)->end))

/* Allocates zeroed memory, or returns NULL. */
void *rp_budget_allocate(RpBudget *budget, size_t size);

/* Doubles the capacity. Returns false if the budget or the system refuses. */
bool rp_array_grow(RpArray *array, size_t item_size, RpBudget *budget);

/* Ensures that one more item fits. */
static inline bool
rp_array_make_room(RpArray *array, size_t item_size, RpBudget *budget)
{
  return array->end - array->first < array->capacity || rp_array_grow(array, item_size, budget);
}

static inline bool
rp_array_has(const RpArray *array, int32_t index)
{
  return index >= array->first && index < array->end;
}

/* Empties the array, and keeps its memory. */
static inline void
rp_array_reset(RpArray *array)
{
  array->first = array->end = 0;
}

/* Drops the items before @index. */
void rp_array_forget(RpArray *array, size_t item_size, int32_t index);

/* For items in order of the int32_t that they begin with: the index of the first whose number
 * exceeds @key, or the end. */
static inline int32_t
rp_array_find_after(const RpArray *array, size_t item_size, int32_t key)
{
  const char *items = array->items;
  int32_t low = 0;

  for (int32_t count = array->end - array->first; count > 0; count /= 2) {
    int32_t middle = low + count / 2;

    low = *(const int32_t *)(items + middle * item_size) <= key ? low + count - count / 2 : low;
  }
  return array->first + low;
}
