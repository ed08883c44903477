/* The limits that keep a run from hanging, and naming the loop that would have made it. */
#pragma once

#include "run.h"

/* More work than this on one beat, and as much again for every thousand actors, is an endless loop.
 */
#define RP_MAX_BEAT_EFFORT 100000
/* The loop's names are gathered over this much of the last work before the limit. */
#define RP_TRACED_EFFORT 1000
/* The work that may follow from one push: some seconds' worth. */
#define RP_MAX_EFFORT 200000000

/* Starts the count of a beat's work afresh. */
static inline void
rp_run_allow_beat(RpRun *run)
{
  run->beat_allowance = RP_MAX_BEAT_EFFORT + run->actors.end * (RP_MAX_BEAT_EFFORT / 1000);
  run->n_loop_names = 0;
}

/* Logs which limit the run has passed, and stops it, unless it is over anyway. */
void rp_run_give_up(RpRun *run);

/* Counts one piece of work that takes @effort. Returns whether the run may go on. */
static inline bool
rp_run_spend(RpRun *run, int32_t effort)
{
  run->effort += effort;
  if (--run->beat_allowance > 0 && run->effort <= RP_MAX_EFFORT && !run->budget.exhausted &&
      !rp_run_is_over(run))
    return true;
  rp_run_give_up(run);
  return false;
}

/* Notes that a state or move called @name starts, in case it is part of a loop that takes no time.
 */
void rp_run_trace(RpRun *run, const RpActor *actor, int32_t name, RpOrigin origin);
