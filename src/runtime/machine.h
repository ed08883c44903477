/* State machines and their timers. */
#pragma once

#include "task.h"

/* Has the machine of @actor, if any, start over in its initial state. */
void rp_machine_start(RpRun *run, RpActor *actor, RpOrigin origin);

/* Queues the event with the string @name. It is logged as ignored if no row takes it. */
void rp_machine_send(RpRun *run, RpActor *actor, int32_t name, const RpActor *sender,
                     RpOrigin origin);

/* Queues one of the engine's own events, which no row has to take. */
void rp_machine_notice(RpRun *run, RpActor *actor, RpWord word, const RpActor *source,
                       RpOrigin origin);

/* Tells a machine that the steps of its state have ended. */
void rp_machine_notice_finished(RpRun *run, const RpScope *scope);

/* Whether the state or timer that @work belongs to is gone, or the battle's end has stopped it. */
bool rp_machine_work_has_lapsed(const RpRun *run, const RpWork *work);

/* These do the kinds of work that RpWorkKind describes. */
void rp_machine_enter_initial(RpRun *run, const RpWork *work);
void rp_machine_take_event(RpRun *run, const RpWork *work);
void rp_machine_end_delay(RpRun *run, const RpWork *work);

/* ---- timer.c ---- */

typedef struct {
  int32_t name;
  uint32_t serial; /* 0 while it is stopped */
  int32_t period;
  RpOrigin origin; /* the step that started it says what it does */
} RpTimer;

/* Starts a timer for the step of @origin, or gives one that is running a new period. */
void rp_timer_start(RpRun *run, RpActor *actor, int32_t name, int32_t period, RpOrigin origin);

/* Stops the timer called @name, or all of them for RP_NONE. */
void rp_timer_stop(RpActor *actor, int32_t name);

/* Does RP_WORK_TIMER. */
void rp_timer_fire(RpRun *run, const RpWork *work);
