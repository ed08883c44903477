#include "timer.h"
#include "mail.h"

void
rp_timer_schedule(RpRun *run, RpActor *actor, int32_t index)
{
  const RpTimer *timer = RP_AT(&actor->timers, RpTimer, index);

  rp_machine_schedule(run, timer->period, RP_WORK_TIMER, actor, index, &timer->origin)->serial =
      timer->serial;
}

void
rp_timer_start(RpRun *run, const RpScope *scope, RpActor *actor, int32_t name, int32_t period,
               RpOrigin origin)
{
  bool is_owned = scope->is_machines && scope->actor == actor;
  const char *text = rp_run_get_string(run, name);
  int32_t index = rp_name_table_find(&actor->timer_table, text);
  RpTimer *timer;

  if (period == 0) {
    rp_log_fault(run, RP_FAULT_ENDLESS_LOOP, actor, name, origin);
    rp_run_stop(run);
    return;
  }
  if (!is_owned && !rp_actor_get_latest(actor, RP_CHANNEL_ALIVE))
    return;
  if (index == RP_NONE) {
    index = actor->timers.end;
    if (!RP_APPEND(&actor->timers, &run->budget, RpTimer, name))
      return;
    rp_name_table_add(&actor->timer_table, text, index, &run->budget);
  }
  timer = RP_AT(&actor->timers, RpTimer, index);
  timer->period = period;
  timer->is_owned = is_owned;
  timer->origin = (RpOrigin){ origin.cause, RP_NONE, origin.step, RP_NONE };
  if (timer->serial == 0) {
    timer->serial = ++run->serial;
    rp_timer_schedule(run, actor, index);
  }
}

void
rp_timer_stop(const RpRun *run, RpActor *actor, int32_t name)
{
  int32_t index = rp_name_table_find(&actor->timer_table, rp_run_get_string(run, name));

  if (index != RP_NONE)
    RP_AT(&actor->timers, RpTimer, index)->serial = 0;
}

void
rp_timers_stop(RpActor *actor, bool owned_too)
{
  for (int32_t i = 0; i < actor->timers.end; i++) {
    if (owned_too || !RP_AT(&actor->timers, RpTimer, i)->is_owned)
      RP_AT(&actor->timers, RpTimer, i)->serial = 0;
  }
}
