/* The transitions that leave each state, indexed by event as the program loads.
 *
 * Rows from any state are kept once for their machine, and merged with a state's own on the way. */
#pragma once

#include "../riposte.h"

/* In place of an event, for the rows that have a delay. They come first in their list. */
#define RP_EXIT_BY_DELAY (-2)
/* This many are quicker to go through than to halve. */
#define RP_FEW_EXITS 8

typedef struct {
  int32_t list; /* which it is in */
  int32_t event;
  int32_t row;
} RpExit;

/* In order of event and then of row. One more follows, whose event is INT32_MAX. */
typedef struct {
  const RpExit *first;
  int32_t count;
} RpExitList;

/* The first exit of @list whose event is not below @event. */
static inline const RpExit *
rp_exit_list_seek(RpExitList list, int32_t event)
{
  for (; list.count > RP_FEW_EXITS; list.count /= 2) {
    if (list.first[list.count / 2].event < event)
      list.first += list.count - list.count / 2;
  }
  while (list.first->event < event)
    list.first++;
  return list.first;
}

/* The rows of two lists that are still to be tried for @event. */
typedef struct {
  const RpExit *own, *shared;
  int32_t event;
} RpExits;

/* Takes the one that comes first in the machine's table, or returns RP_NONE. */
static inline int32_t
rp_exits_take(RpExits *exits)
{
  bool has_shared = exits->shared->event == exits->event;

  if (exits->own->event == exits->event && (!has_shared || exits->own->row < exits->shared->row))
    return exits->own++->row;
  return has_shared ? exits->shared++->row : RP_NONE;
}

/* Fills in the derived members of all states and machines. Returns false without memory. */
bool rp_program_index_exits(RpProgram *program);
