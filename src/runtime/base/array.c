#include "array.h"

#include <stdlib.h>
#include <string.h>

#define FIRST_CAPACITY 8

static bool
spend(RpBudget *budget, uint64_t size)
{
  if (size > budget->left)
    return false;
  budget->left -= size;
  return true;
}

void *
rp_budget_allocate(RpBudget *budget, size_t size)
{
  void *memory = spend(budget, size) ? calloc(1, size) : NULL;

  budget->exhausted |= memory == NULL;
  return memory;
}

bool
rp_array_grow(RpArray *array, size_t item_size, RpBudget *budget)
{
  int32_t extra = array->capacity > 0 ? array->capacity : FIRST_CAPACITY;
  void *items = NULL;

  if (array->end < INT32_MAX / 2 && spend(budget, (uint64_t)extra * item_size))
    items = realloc(array->items, (size_t)(array->capacity + extra) * item_size);
  if (items == NULL) {
    budget->exhausted = true;
    return false;
  }
  array->items = items;
  array->capacity += extra;
  return true;
}

void
rp_array_forget(RpArray *array, size_t item_size, int32_t index)
{
  char *items = array->items;

  if (index <= array->first || index > array->end)
    return;
  memmove(items, items + (index - array->first) * item_size, (array->end - index) * item_size);
  array->first = index;
}
