#include "effort.h"

#include "roster.h"
#include "turn-marks.h"

RpOutcome
rp_outcome_from_standing(bool left, bool right)
{
  static const RpOutcome outcomes[2][2] = { { RP_OUTCOME_DRAW, RP_OUTCOME_RIGHT },
                                            { RP_OUTCOME_LEFT, RP_OUTCOME_UNDECIDED } };

  return outcomes[left][right];
}

void
rp_run_stop(RpRun *run)
{
  run->outcome = run->declared != RP_OUTCOME_PENDING
                     ? run->declared
                     : rp_outcome_from_standing(rp_roster_count(run, RP_SIDE_LEFT) > 0,
                                                rp_roster_count(run, RP_SIDE_RIGHT) > 0);
  rp_turn_marks_add(run)->n_order = 0;
  run->beat_allowance = 0;
}

void
rp_run_give_up(RpRun *run)
{
  if (rp_run_is_over(run))
    return;
  if (run->n_loop_names == 0)
    rp_log_fault(run, RP_FAULT_TOO_LARGE, NULL, RP_NONE, RP_NO_ORIGIN);
  for (int32_t i = 0; i < run->n_loop_names; i++)
    rp_log_fault(run, RP_FAULT_ENDLESS_LOOP, run->loop_actor, run->loop_names[i], run->loop_origin);
  rp_run_stop(run);
}

void
rp_run_suspect(RpRun *run, const RpActor *actor, int32_t name, const RpOrigin *origin)
{
  if (run->n_loop_names == RP_MAX_LOOP_NAMES)
    return;
  for (int32_t i = 0; i < run->n_loop_names; i++) {
    if (run->loop_names[i] == name)
      return;
  }
  run->loop_names[run->n_loop_names++] = name;
  run->loop_actor = actor;
  run->loop_origin = *origin;
}
