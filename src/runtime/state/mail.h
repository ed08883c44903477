/* What machines are sent: events, the engine's own notices, and the order to start. */
#pragma once

#include "scope.h"

/* Has the machine of @actor, if any, start over in its initial state. */
void rp_machine_start(RpRun *run, RpActor *actor, RpOrigin origin);

/* Schedules work for the machine of @actor. Returns it, to give it a source or a serial. */
static inline RpWork *
rp_machine_schedule(RpRun *run, int32_t delay, RpWorkKind kind, RpActor *actor, int32_t index,
                    const RpOrigin *origin)
{
  RpWork *work = rp_run_schedule(run, delay, kind);

  work->index = index;
  work->serial = 0;
  work->source = RP_NONE;
  work->origin = *origin;
  work->actor = actor;
  return work;
}

/* Queues the event with the string @name. It is logged as ignored if no row takes it. */
static inline void
rp_machine_send(RpRun *run, RpActor *actor, int32_t name, const RpActor *sender,
                const RpOrigin *origin)
{
  rp_machine_schedule(run, 0, RP_WORK_EVENT, actor, name, origin)->source =
      rp_actor_get_index(sender);
}

static inline bool
rp_machine_listens_for(const RpActor *actor, RpWord word)
{
  return (actor->words & RP_WORD_BIT(word)) != 0;
}

/* Queues one of the engine's own events, which no row has to take. */
static inline void
rp_machine_notice(RpRun *run, RpActor *actor, RpWord word, const RpActor *source, RpOrigin origin)
{
  if (rp_machine_listens_for(actor, word))
    rp_machine_schedule(run, 0, RP_WORK_NOTICE, actor, word, &origin)->source =
        rp_actor_get_index(source);
}

/* Tells the machine of @actor, and those of all others, that it has died. */
void rp_machine_notice_death(RpRun *run, RpActor *actor, RpOrigin origin);

/* Tells a machine that the steps of its state have ended. */
static inline void
rp_machine_notice_finished(RpRun *run, const RpScope *scope)
{
  if (rp_machine_listens_for(scope->actor, RP_WORD_FINISHED) && !scope->brief)
    rp_machine_schedule(run, 0, RP_WORK_NOTICE, scope->actor, RP_WORD_FINISHED, &scope->origin)
        ->serial = scope->serial;
}
