#include "agenda.h"

#include <stdlib.h>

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

RpWork *
rp_agenda_add_later(RpAgenda *agenda, int32_t beat, RpBudget *budget)
{
  uint64_t order = (uint64_t)beat << 32 | agenda->n_scheduled++;
  RpAppointment *heap;
  size_t hole;

  if (!rp_array_make_room(&agenda->later, sizeof(RpAppointment), budget))
    return &agenda->dropped;
  heap = agenda->later.items;
  for (hole = agenda->later.end++; hole > 0 && heap[(hole - 1) / 2].order > order;
       hole = (hole - 1) / 2)
    heap[hole] = heap[(hole - 1) / 2];
  heap[hole].order = order;
  return &heap[hole].work;
}

void
rp_agenda_take_later(RpAgenda *agenda, RpWork *work)
{
  RpAppointment *heap = agenda->later.items;
  size_t last = --agenda->later.end;
  size_t hole = 0;

  *work = heap->work;
  for (size_t child = 1; child < last; child = 2 * hole + 1) {
    child += heap[child + 1].order < heap[child].order;
    if (heap[child].order >= heap[last].order)
      break;
    heap[hole] = heap[child];
    hole = child;
  }
  heap[hole] = heap[last];
}
