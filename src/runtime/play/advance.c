/* The main loop: doing each beat's work, moving time on, and deciding when the battle is over. */
#include "../state/effort.h"
#include "../state/roster.h"
#include "../state/timer.h"
#include "../tasks/runner.h"
#include "machine.h"
#include "sequence.h"

static void
resume(RpRun *run, const RpWork *work)
{
  rp_task_resume(run, work->task);
}

static void (*const workers[RP_N_WORK_KINDS])(RpRun *, const RpWork *) = {
  [RP_WORK_RESUME] = resume,
  [RP_WORK_START] = rp_machine_enter_initial,
  [RP_WORK_EVENT] = rp_machine_take_event,
  [RP_WORK_NOTICE] = rp_machine_take_notice,
  [RP_WORK_DELAY] = rp_machine_end_delay,
  [RP_WORK_TIMER] = rp_machine_fire_timer,
};

static bool
has_lapsed(const RpRun *run, const RpWork *work)
{
  if (work->kind == RP_WORK_RESUME)
    return rp_task_has_lapsed(work->task);
  return work->kind == RP_WORK_TIMER ? rp_timer_has_lapsed(run, work)
                                     : rp_machine_work_has_lapsed(run, work);
}

static bool
work_at(RpRun *run, const RpWork *work)
{
  if (!rp_run_spend(run))
    return false;
  workers[work->kind](run, work);
  return true;
}

/* Commands start once a beat's other work is done, so that it makes no difference when they
 * came. */
static void
play_beat(RpRun *run)
{
  RpWork work;

  while (rp_agenda_get_next_beat(&run->agenda) <= run->clock.now) {
    rp_agenda_take_later(&run->agenda, &work);
    if (!work_at(run, &work))
      return;
  }
  do {
    while (rp_agenda_take_soon(&run->agenda, &work)) {
      if (!work_at(run, &work))
        return;
    }
  } while (rp_queue_may_be_due(run) && !rp_run_is_over(run) && rp_queue_start_next(run));
}

/* The next beat on which anything happens, or RP_FOREVER. Work that has lapsed does not count. */
static int32_t
find_next_beat(RpRun *run)
{
  RpAgenda *agenda = &run->agenda;
  RpWork lapsed;

  while (agenda->later.end > 0 && has_lapsed(run, rp_agenda_peek(agenda))) {
    rp_agenda_take_later(agenda, &lapsed);
    workers[lapsed.kind](run, &lapsed);
  }
  return (int32_t)rp_min(rp_agenda_get_next_beat(agenda), rp_queue_find_next_sending(run));
}

static bool
has_a_side_lost(const RpRun *run)
{
  return (run->fielded[RP_SIDE_LEFT] && rp_roster_count(run, RP_SIDE_LEFT) == 0) ||
         (run->fielded[RP_SIDE_RIGHT] && rp_roster_count(run, RP_SIDE_RIGHT) == 0);
}

/* Ends a closed run that has nothing left to do, or would pass its time limit by @tick, in going on
 * to the beat @next. Returns whether it did. */
static bool
end_if_due(RpRun *run, int32_t next, int32_t tick)
{
  int32_t deadline = run->queue.busy_at + run->battle->limit;

  if (next == RP_FOREVER && run->agenda.later.end > 0 && run->queue.n_running > 0)
    return false;
  if (next != RP_FOREVER || run->agenda.later.end > 0) {
    if (next <= deadline || run->queue.n_running > 0 ||
        rp_clock_get_tick(&run->clock, deadline) > tick)
      return false;
    run->clock.now = run->last_step = (int32_t)rp_max(deadline, run->clock.now);
  }
  rp_run_stop(run);
  return true;
}

/* Plays the current beat, and moves on to the next that has work unless that is after @tick. */
static bool
play_and_move_on(RpRun *run, int32_t tick)
{
  int32_t next;

  play_beat(run);
  if (!rp_run_renew_allowance(run))
    return false;
  if (run->queue.n_running == 0) {
    if (!rp_run_is_closed(run) && tick == RP_FOREVER)
      return false;
    if (run->is_declared || (run->closed && has_a_side_lost(run)))
      run->ending = true;
  }
  next = find_next_beat(run);
  if ((rp_run_is_closed(run) && end_if_due(run, next, tick)) ||
      rp_clock_get_tick(&run->clock, next) > rp_min(tick, RP_FOREVER - 1))
    return false;
  run->clock.now = next;
  return true;
}

static void
play_until(RpRun *run, int32_t tick)
{
  rp_queue_sort_sendings(&run->queue);
  while (play_and_move_on(run, tick))
    continue;
  if (rp_run_is_over(run))
    return;
  if (tick < RP_FOREVER) {
    /* The game may have shown this tick and read its events, so what comes in has to wait. */
    run->clock.now = rp_clock_get_next_beat(&run->clock, tick + 1);
  } else if (rp_run_is_closed(run)) {
    rp_log_fault(run, RP_FAULT_TOO_LARGE, NULL, RP_NONE, RP_NO_ORIGIN);
    rp_run_stop(run);
  }
}

void
rp_run_advance(RpRun *run, int32_t tick)
{
  tick = rp_clamp(tick, 0, RP_FOREVER);
  if (!rp_run_is_over(run) && rp_clock_get_tick(&run->clock, run->clock.now) <= tick)
    play_until(run, tick);
  if (tick == RP_FOREVER)
    tick = rp_clock_get_tick(&run->clock, run->clock.now);
  run->playhead = (int32_t)rp_max(run->playhead, tick);
}

static bool
has_steps_under_way(const RpRun *run)
{
  for (int32_t i = 0; i < run->agenda.later.end; i++) {
    const RpWork *work = &RP_AT(&run->agenda.later, RpAppointment, i)->work;

    if (work->kind == RP_WORK_RESUME && !has_lapsed(run, work))
      return true;
  }
  return run->agenda.soon.end > 0;
}

bool
rp_run_is_idle(const RpRun *run)
{
  bool has_turns = rp_run_is_closed(run) && run->turns.phase != RP_PHASE_OVER;

  return rp_run_is_over(run) ||
         (rp_run_count_pending(run) == 0 && !has_turns &&
          run->queue.n_sent == run->queue.sendings.end && !has_steps_under_way(run));
}

void
rp_run_close(RpRun *run)
{
  run->closed = true;
}
