/* Named timers, which repeat and outlive changes of state. */
#pragma once

#include "scope.h"

typedef struct {
  int32_t name;
  uint32_t serial; /* 0 while it is stopped */
  int32_t period;
  bool is_owned;   /* by its actor's machine, which decides what a death does to it */
  RpOrigin origin; /* the step that started it says what it does */
} RpTimer;

/* Starts a timer for the step of @origin, or gives one that is running a new period. */
void rp_timer_start(RpRun *run, const RpScope *scope, RpActor *actor, int32_t name, int32_t period,
                    RpOrigin origin);

/* Stops the timer called @name, if there is one. */
void rp_timer_stop(const RpRun *run, RpActor *actor, int32_t name);

/* Stops the timers of @actor that end with its life, and with @owned_too, all. */
void rp_timers_stop(RpActor *actor, bool owned_too);

/* Whether the timer of RP_WORK_TIMER has been stopped, by a step or by the battle's end. */
static inline bool
rp_timer_has_lapsed(const RpRun *run, const RpWork *work)
{
  return run->ending || RP_AT(&work->actor->timers, RpTimer, work->index)->serial != work->serial;
}

/* Puts the next firing of the timer at @index on the agenda. */
void rp_timer_schedule(RpRun *run, RpActor *actor, int32_t index);
