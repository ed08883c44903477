/* The work that is waiting for its beat. Work due on one beat comes in the order it was scheduled.
 */
#pragma once

#include "array.h"
#include "riposte.h"

typedef struct RpActor RpActor;
typedef struct RpTask RpTask;

/* Why something happens: the log's entry that led to it, and the command and step under way. */
typedef struct {
  int32_t cause, command, step;
} RpOrigin;

#define RP_NO_ORIGIN ((RpOrigin){ RP_NONE, RP_NONE, RP_NONE })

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

typedef struct {
  RpArray later; /* a binary heap */
  RpArray soon;  /* a queue of what was scheduled for the current beat during it */
  int32_t n_taken;
  uint32_t n_scheduled;
} RpAgenda;

void rp_agenda_reset(RpAgenda *agenda);
void rp_agenda_clear(RpAgenda *agenda);

/* Schedules @work for @delay beats after @now. */
void rp_agenda_add(RpAgenda *agenda, int32_t now, int32_t delay, const RpWork *work,
                   RpBudget *budget);

/* Takes the next work that is due at @now. Returns false if there is none. */
bool rp_agenda_take(RpAgenda *agenda, int32_t now, RpWork *work);

/* The earliest work of a later beat, which is put in @beat; or NULL. */
const RpWork *rp_agenda_peek(const RpAgenda *agenda, int32_t *beat);
