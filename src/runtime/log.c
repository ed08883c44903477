/* The log of a run. */
#include "actor.h"

static bool
is_recorded(const RpRun *run, RpEventKind kind)
{
  const uint32_t outcome_kinds = 1 << RP_EVENT_DAMAGE | 1 << RP_EVENT_HEAL | 1 << RP_EVENT_MISS |
                                 1 << RP_EVENT_DEATH | 1 << RP_EVENT_FAULT;

  return run->options.detail != RP_DETAIL_OUTCOME || (outcome_kinds >> kind & 1) != 0;
}

RpEvent *
rp_log_add(RpRun *run, RpEventKind kind, const RpActor *actor, RpOrigin origin)
{
  if (!is_recorded(run, kind) ||
      !RP_APPEND(&run->events, &run->budget, RpEvent,
                 .tick = rp_clock_get_tick(&run->clock, run->clock.now), .kind = kind,
                 .actor = rp_actor_get_index(actor), .source = RP_NONE, .cause = origin.cause,
                 .command = origin.command, .step = origin.step, .row = RP_NONE))
    return NULL;
  return RP_AT(&run->events, RpEvent, run->events.end - 1);
}

RpEvent *
rp_log_add_named(RpRun *run, RpEventKind kind, const RpActor *actor, int32_t name, RpOrigin origin)
{
  RpEvent *event = rp_log_add(run, kind, actor, origin);

  if (event != NULL)
    event->name = rp_run_get_string(run, name);
  return event;
}

RpEvent *
rp_log_fault(RpRun *run, RpFault fault, const RpActor *actor, int32_t name, RpOrigin origin)
{
  RpEvent *event;

  /* Running out of memory has to be logged, even in place of the last event. */
  if (fault == RP_FAULT_TOO_LARGE && run->events.capacity > 0 &&
      !rp_array_make_room(&run->events, sizeof(RpEvent), &run->budget))
    run->events.end--;
  event = rp_log_add_named(run, RP_EVENT_FAULT, actor, name, origin);
  if (event != NULL)
    event->fault = fault;
  return event;
}

int32_t
rp_run_count_events(const RpRun *run)
{
  return run->events.end;
}

const RpEvent *
rp_run_get_event(const RpRun *run, int32_t index)
{
  return rp_array_has(&run->events, index) ? RP_AT(&run->events, RpEvent, index) : NULL;
}

int32_t
rp_run_find_event(const RpRun *run, int32_t tick)
{
  return rp_array_find_after(&run->events, sizeof(RpEvent), (int32_t)rp_max(tick, 0) - 1);
}
