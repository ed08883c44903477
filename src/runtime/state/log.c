#include "log.h"

#include "actor.h"

#define KIND(name) ((uint64_t)1 << RP_EVENT_##name)

uint64_t
rp_log_choose_kinds(RpDetail detail)
{
  const uint64_t outcomes =
      KIND(DAMAGE) | KIND(HEAL) | KIND(MISS) | KIND(DEATH) | KIND(STATUS) | KIND(FAULT);
  const uint64_t reasons = KIND(TRIED) | KIND(SAW) | KIND(TURN) | KIND(RULE) | KIND(IDLE) |
                           KIND(RATED) | KIND(UNTRIGGERED) | KIND(RECKONED);

  if (detail == RP_DETAIL_OUTCOME)
    return outcomes;
  return detail == RP_DETAIL_REASONS ? UINT64_MAX : ~reasons;
}

RpEvent
rp_log_describe(const RpRun *run, RpEventKind kind, const RpActor *actor, int32_t name,
                RpOrigin origin)
{
  return (RpEvent){
    .tick = rp_clock_get_tick(&run->clock, run->clock.now),
    .kind = kind,
    .actor = rp_actor_get_index(actor),
    .source = RP_NONE,
    .cause = origin.cause,
    .command = origin.command,
    .step = origin.step,
    .row = origin.row,
    .name = rp_run_get_string(run, name),
  };
}

RpEvent *
rp_log_append(RpRun *run, RpEventKind kind, const RpActor *actor, int32_t name, RpOrigin origin)
{
  RpEvent *event;

  if (!rp_array_make_room(&run->events, sizeof(RpEvent), &run->budget))
    return NULL;
  event = RP_AT(&run->events, RpEvent, run->events.end++);
  *event = rp_log_describe(run, kind, actor, name, origin);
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
