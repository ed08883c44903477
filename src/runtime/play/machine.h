/* State machines: taking events, changing state, and what their timers do. */
#pragma once

#include "../state/run.h"

/* Whether the state that @work belongs to is gone, or the battle's end has stopped its delay. */
bool rp_machine_work_has_lapsed(const RpRun *run, const RpWork *work);

/* These do the kinds of work that RpWorkKind describes. */
void rp_machine_enter_initial(RpRun *run, const RpWork *work);
void rp_machine_take_event(RpRun *run, const RpWork *work);
void rp_machine_take_notice(RpRun *run, const RpWork *work);
void rp_machine_end_delay(RpRun *run, const RpWork *work);
void rp_machine_fire_timer(RpRun *run, const RpWork *work);

/* Cancels what the state of @actor has left unfinished. */
void rp_machine_halt(RpRun *run, RpActor *actor);
