/* The main loop: doing each beat's work, moving time on, and deciding when the battle is over. */
#include "effort.h"
#include "machine.h"
#include "queue.h"
#include "task.h"

static void (*const workers[RP_N_WORK_KINDS])(RpRun *, const RpWork *) = {
  [RP_WORK_RESUME] = rp_task_resume,       [RP_WORK_START] = rp_machine_enter_initial,
  [RP_WORK_EVENT] = rp_machine_take_event, [RP_WORK_NOTICE] = rp_machine_take_event,
  [RP_WORK_DELAY] = rp_machine_end_delay,  [RP_WORK_TIMER] = rp_timer_fire,
};

void
rp_run_stop(RpRun *run)
{
  static const RpOutcome outcomes[2][2] = { { RP_OUTCOME_DRAW, RP_OUTCOME_RIGHT },
                                            { RP_OUTCOME_LEFT, RP_OUTCOME_UNDECIDED } };

  run->outcome = outcomes[run->n_fighting[RP_SIDE_LEFT] > 0][run->n_fighting[RP_SIDE_RIGHT] > 0];
}

static bool
has_lapsed(const RpRun *run, const RpWork *work)
{
  return work->kind == RP_WORK_RESUME ? rp_task_has_lapsed(work->task)
                                      : rp_machine_work_has_lapsed(run, work);
}

/* Commands start once a beat's other work is done, so that it makes no difference when they came.
 */
static void
play_beat(RpRun *run)
{
  RpWork work;

  do {
    while (rp_agenda_take(&run->agenda, run->clock.now, &work) && rp_run_spend(run, 1))
      workers[work.kind](run, &work);
  } while (!rp_run_is_over(run) && rp_queue_start_next(run));
}

/* The next beat on which anything happens, or RP_FOREVER. Work that has lapsed does not count. */
static int32_t
find_next_beat(RpRun *run)
{
  int32_t beat = RP_FOREVER;
  const RpWork *first;
  RpWork lapsed;

  while ((first = rp_agenda_peek(&run->agenda, &beat)) != NULL && has_lapsed(run, first)) {
    rp_agenda_take(&run->agenda, beat, &lapsed);
    workers[lapsed.kind](run, &lapsed);
  }
  return (int32_t)rp_min(first != NULL ? beat : RP_FOREVER, rp_queue_find_next_sending(run));
}

static bool
has_a_side_lost(const RpRun *run)
{
  return (run->fielded[RP_SIDE_LEFT] && run->n_fighting[RP_SIDE_LEFT] == 0) ||
         (run->fielded[RP_SIDE_RIGHT] && run->n_fighting[RP_SIDE_RIGHT] == 0);
}

static void
move_to(RpRun *run, int32_t beat)
{
  run->clock.now = beat;
  rp_run_allow_beat(run);
}

/* Plays the current beat, and moves on to the next that has work unless that is after @tick. */
static bool
play_and_move_on(RpRun *run, int32_t tick)
{
  bool commands_done;
  int32_t deadline;
  int32_t next;

  play_beat(run);
  commands_done = run->queue.n_running == 0;
  if (rp_run_is_over(run) || (commands_done && !run->closed && tick == RP_FOREVER))
    return false;
  run->ending |= commands_done && run->closed && has_a_side_lost(run);
  deadline = run->closed ? run->queue.busy_at + run->battle->limit : RP_FOREVER;
  next = find_next_beat(run);
  if (next == RP_FOREVER && run->closed) {
    rp_run_stop(run);
    return false;
  }
  if (commands_done && next > deadline && rp_clock_get_tick(&run->clock, deadline) <= tick) {
    move_to(run, run->last_step = (int32_t)rp_max(deadline, run->clock.now));
    rp_run_stop(run);
    return false;
  }
  if (rp_clock_get_tick(&run->clock, next) > rp_min(tick, RP_FOREVER - 1))
    return false;
  move_to(run, next);
  return true;
}

void
rp_run_advance(RpRun *run, int32_t tick)
{
  tick = rp_clamp(tick, 0, RP_FOREVER);
  if (rp_run_is_over(run) || rp_clock_get_tick(&run->clock, run->clock.now) > tick)
    return;
  while (play_and_move_on(run, tick))
    continue;
  if (rp_run_is_over(run))
    return;
  if (tick < RP_FOREVER) {
    /* What comes in from now on happens no earlier than this. */
    int32_t beat = rp_clock_get_next_beat(&run->clock, tick);

    if (beat > run->clock.now)
      move_to(run, beat);
  } else if (run->closed) {
    rp_log_fault(run, RP_FAULT_TOO_LARGE, NULL, RP_NONE, RP_NO_ORIGIN);
    rp_run_stop(run);
  }
}

void
rp_run_close(RpRun *run)
{
  run->closed = true;
}

RpOutcome
rp_run_get_outcome(const RpRun *run)
{
  return run->outcome;
}

int32_t
rp_run_get_ticks(const RpRun *run)
{
  return rp_clock_get_tick(&run->clock, run->last_step);
}
