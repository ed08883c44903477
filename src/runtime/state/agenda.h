/* The work that is waiting for its beat. Work due on one beat comes in the order it was
 * scheduled. */
#pragma once

#include "../base/array.h"
#include "../riposte.h"

typedef struct RpActor RpActor;
typedef struct RpTask RpTask;

/* Why something happens: the log's entry that led to it, and the command, step and transition under
 * way. */
typedef struct {
  int32_t cause, command, step, row;
} RpOrigin;

#define RP_NO_ORIGIN ((RpOrigin){ RP_NONE, RP_NONE, RP_NONE, RP_NONE })

typedef enum {
  RP_WORK_RESUME, /* a task's wait is over */
  RP_WORK_START,  /* an actor's machine starts */
  RP_WORK_EVENT,  /* a machine takes the event @index, which somebody sent */
  RP_WORK_NOTICE, /* the same for one of the engine's own */
  RP_WORK_DELAY,  /* the delay of the transition row @index is over */
  RP_WORK_TIMER,  /* the actor's timer @index fires */
  RP_N_WORK_KINDS,
} RpWorkKind;

typedef struct {
  RpWorkKind kind;
  int32_t index;
  uint32_t serial; /* of the state or timer that it belongs to; it lapses with that. 0 for none. */
  int32_t source;  /* the sender of an event */
  RpOrigin origin;
  union {
    RpActor *actor;
    RpTask *task;
  };
} RpWork;

/* Work for a later beat. */
typedef struct {
  uint64_t order; /* the beat, above a running count */
  RpWork work;
} RpAppointment;

typedef struct {
  RpArray later; /* a binary heap of RpAppointment */
  RpArray soon;  /* a queue of the RpWork that was scheduled for the current beat during it */
  int32_t n_taken;
  uint32_t n_scheduled;
  RpWork dropped; /* what is filled in when there is no memory to keep it */
} RpAgenda;

void rp_agenda_reset(RpAgenda *agenda);
void rp_agenda_clear(RpAgenda *agenda);

/* Makes room for work at a later @beat. Returns it to fill in. */
RpWork *rp_agenda_add_later(RpAgenda *agenda, int32_t beat, RpBudget *budget);

/* The same for work @delay beats after @now, which may be 0. */
static inline RpWork *
rp_agenda_add(RpAgenda *agenda, int32_t now, int32_t delay, RpBudget *budget)
{
  if (delay > 0)
    return rp_agenda_add_later(agenda, now + delay, budget);
  if (!rp_array_make_room(&agenda->soon, sizeof(RpWork), budget))
    return &agenda->dropped;
  return (RpWork *)agenda->soon.items + agenda->soon.end++;
}

/* The beat of the earliest work that was added for later, or RP_FOREVER. */
static inline int32_t
rp_agenda_get_next_beat(const RpAgenda *agenda)
{
  const RpAppointment *first = agenda->later.items;

  return agenda->later.end > 0 ? (int32_t)(first->order >> 32) : RP_FOREVER;
}

/* That work, which has to exist. */
static inline const RpWork *
rp_agenda_peek(const RpAgenda *agenda)
{
  return &((const RpAppointment *)agenda->later.items)->work;
}

/* Takes it off the agenda. */
void rp_agenda_take_later(RpAgenda *agenda, RpWork *work);

/* Takes the next work that was added for the current beat. Returns false if there is none. */
static inline bool
rp_agenda_take_soon(RpAgenda *agenda, RpWork *work)
{
  if (agenda->n_taken == agenda->soon.end) {
    agenda->n_taken = agenda->soon.end = 0;
    return false;
  }
  *work = ((const RpWork *)agenda->soon.items)[agenda->n_taken++];
  return true;
}
