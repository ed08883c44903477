#include "agenda.h"

#include <stdlib.h>

typedef struct {
  uint64_t order; /* the beat, above a running count */
  RpWork work;
} Entry;

void
rp_agenda_reset(RpAgenda *agenda)
{
  rp_array_reset(&agenda->later);
  rp_array_reset(&agenda->soon);
  agenda->n_taken = 0;
  agenda->n_scheduled = 0;
}

void
rp_agenda_clear(RpAgenda *agenda)
{
  free(agenda->later.items);
  free(agenda->soon.items);
}

static void
push(RpArray *heap, uint64_t order, const RpWork *work)
{
  Entry *entries = heap->items;
  int32_t hole = heap->end++;

  for (; hole > 0 && entries[(hole - 1) / 2].order > order; hole = (hole - 1) / 2)
    entries[hole] = entries[(hole - 1) / 2];
  entries[hole].order = order;
  entries[hole].work = *work;
}

static void
pop(RpArray *heap)
{
  Entry *entries = heap->items;
  const Entry *last = &entries[--heap->end];
  int32_t hole = 0;

  for (int32_t child = 1; child < heap->end; child = 2 * hole + 1) {
    child += child + 1 < heap->end && entries[child + 1].order < entries[child].order;
    if (entries[child].order > last->order)
      break;
    entries[hole] = entries[child];
    hole = child;
  }
  entries[hole] = *last;
}

void
rp_agenda_add(RpAgenda *agenda, int32_t now, int32_t delay, const RpWork *work, RpBudget *budget)
{
  if (delay == 0 && rp_array_make_room(&agenda->soon, sizeof(RpWork), budget))
    *RP_AT(&agenda->soon, RpWork, agenda->soon.end++) = *work;
  else if (delay > 0 && rp_array_make_room(&agenda->later, sizeof(Entry), budget))
    push(&agenda->later, (uint64_t)(now + delay) << 32 | agenda->n_scheduled++, work);
}

const RpWork *
rp_agenda_peek(const RpAgenda *agenda, int32_t *beat)
{
  const Entry *first = agenda->later.items;

  if (agenda->later.end == 0)
    return NULL;
  *beat = (int32_t)(first->order >> 32);
  return &first->work;
}

bool
rp_agenda_take(RpAgenda *agenda, int32_t now, RpWork *work)
{
  int32_t beat;
  const RpWork *first = rp_agenda_peek(agenda, &beat);

  if (first != NULL && beat <= now) {
    *work = *first;
    pop(&agenda->later);
    return true;
  }
  if (agenda->n_taken == agenda->soon.end)
    return false;
  *work = *RP_AT(&agenda->soon, RpWork, agenda->n_taken++);
  if (agenda->n_taken == agenda->soon.end)
    agenda->n_taken = agenda->soon.end = 0;
  return true;
}
