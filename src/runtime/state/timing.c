#include "timing.h"

#include "run.h"

RpTiming *
rp_run_get_timing(const RpRun *run, int32_t number)
{
  return rp_array_has(&run->timings, number - 1) ? RP_AT(&run->timings, RpTiming, number - 1)
                                                 : NULL;
}

int32_t
rp_run_add_timing(RpRun *run, int32_t step, int32_t pass, int32_t caller, int32_t actor)
{
  int32_t number = run->timings.end + 1;

  if (number > RP_MAX_TIMINGS ||
      !RP_APPEND(&run->timings, &run->budget, RpTiming, step, pass != 0 ? pass : number, caller,
                 actor, run->clock.now, .clip = RP_NONE, .source = RP_NONE))
    return 0;
  return number;
}

const RpClock *
rp_run_get_clock(const RpRun *run)
{
  return &run->clock;
}
