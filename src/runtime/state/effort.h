/* The limits that keep a run from hanging, and naming the loop that would have made it. */
#pragma once

#include "log.h"

/* More work than this on one beat, and as much again for every thousand actors, is an endless
 * loop. */
#define RP_MAX_BEAT_EFFORT 100000
/* The loop's names are gathered over this much of the last work before the limit. */
#define RP_TRACED_EFFORT 1000
/* The work that may follow from one push: some seconds' worth. */
#define RP_MAX_EFFORT 200000000

/* The result of a battle in which those sides stand. */
RpOutcome rp_outcome_from_standing(bool left, bool right);

/* Ends the battle where it stands. */
void rp_run_stop(RpRun *run);

/* Logs which limit the run has passed, and stops it, unless it is over anyway. */
void rp_run_give_up(RpRun *run);

/* Counts one piece of the beat's work. Returns whether the run may go on. */
static inline bool
rp_run_spend(RpRun *run)
{
  if (--run->beat_allowance >= 0)
    return true;
  rp_run_give_up(run);
  return false;
}

static inline int32_t
rp_run_get_beat_effort(const RpRun *run)
{
  return RP_MAX_BEAT_EFFORT + run->actors.end * (RP_MAX_BEAT_EFFORT / 1000);
}

/* Starts the count of a beat's work afresh. */
static inline void
rp_run_allow_beat(RpRun *run)
{
  run->beat_allowance = rp_run_get_beat_effort(run);
  run->n_loop_names = 0;
}

/* Adds the work so far to the run's effort, and checks that and its memory. Returns whether the run
 * may go on, with a whole beat's allowance. */
static inline bool
rp_run_renew_allowance(RpRun *run)
{
  run->effort += rp_run_get_beat_effort(run) - run->beat_allowance;
  if (run->effort > RP_MAX_EFFORT || run->budget.exhausted || rp_run_is_over(run)) {
    rp_run_give_up(run);
    return false;
  }
  rp_run_allow_beat(run);
  return true;
}

/* Adds @name to the names of what may be a loop that takes no time. */
void rp_run_suspect(RpRun *run, const RpActor *actor, int32_t name, const RpOrigin *origin);

/* Notes that a state or move called @name starts, in case it is part of such a loop. */
static inline void
rp_run_trace(RpRun *run, const RpActor *actor, int32_t name, const RpOrigin *origin)
{
  if (run->beat_allowance <= RP_TRACED_EFFORT)
    rp_run_suspect(run, actor, name, origin);
}
