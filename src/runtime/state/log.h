/* The log of a run, in which each event names the one that caused it. */
#pragma once

#include "run.h"

/* A bit for each kind of event that a run logs at @detail. */
uint64_t rp_log_choose_kinds(RpDetail detail);

/* An event that happens now, with its common members. */
RpEvent rp_log_describe(const RpRun *run, RpEventKind kind, const RpActor *actor, int32_t name,
                        RpOrigin origin);

/* Appends an event of any kind. Returns NULL without memory. */
RpEvent *rp_log_append(RpRun *run, RpEventKind kind, const RpActor *actor, int32_t name,
                       RpOrigin origin);

static inline bool
rp_log_records(const RpRun *run, RpEventKind kind)
{
  return (run->logged_kinds >> kind & 1) != 0;
}

/* Logs an event and returns it, for the caller to fill in before anything else is logged. Returns
 * NULL if the run does not record it. @name may be RP_NONE. */
static inline RpEvent *
rp_log_add_named(RpRun *run, RpEventKind kind, const RpActor *actor, int32_t name, RpOrigin origin)
{
  return rp_log_records(run, kind) ? rp_log_append(run, kind, actor, name, origin) : NULL;
}

/* The same for an event without a name. */
static inline RpEvent *
rp_log_add(RpRun *run, RpEventKind kind, const RpActor *actor, RpOrigin origin)
{
  return rp_log_add_named(run, kind, actor, RP_NONE, origin);
}

/* The same for a fault. */
RpEvent *rp_log_fault(RpRun *run, RpFault fault, const RpActor *actor, int32_t name,
                      RpOrigin origin);

/* The origin of what follows from the event with the index @cause, outside any command. */
static inline RpOrigin
rp_origin_from(int32_t cause)
{
  return (RpOrigin){ cause, RP_NONE, RP_NONE, RP_NONE };
}

/* The origin of what follows from @event, which is the latest or NULL, and came from @origin. */
static inline RpOrigin
rp_log_follow(const RpRun *run, const RpEvent *event, RpOrigin origin)
{
  return (RpOrigin){ event != NULL ? run->events.end - 1 : origin.cause, origin.command, RP_NONE,
                     RP_NONE };
}
