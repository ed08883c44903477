#include "runner.h"

#include "../rules/health.h"
#include "../state/mail.h"
#include "../state/queue.h"
#include "script.h"

static inline void
sleep_for(RpRun *run, RpTask *task, int32_t beats)
{
  task->progress.state = RP_TASK_ASLEEP;
  rp_run_schedule(run, beats, RP_WORK_RESUME)->task = task;
}

/* Leaves the task waiting if anything that it started is still going, and returns whether it is. */
static bool
gather(RpRun *run, RpTask *task)
{
  if (task->progress.busy_until > run->clock.now) {
    sleep_for(run, task, task->progress.busy_until - run->clock.now);
    return true;
  }
  if (task->progress.n_children > 0) {
    task->progress.state = RP_TASK_GATHERING;
    return true;
  }
  task->progress.gathers = false;
  return false;
}

/* Rewinds to the first step if another round is due, for this target or the next. */
static bool
begin_round(RpRun *run, RpTask *task)
{
  RpErrand *errand = &task->errand;

  if (errand->each != RP_NONE && (errand->round == 0 || errand->round == errand->n_rounds)) {
    if (errand->round > 0)
      errand->previous = errand->focus;
    errand->focus = rp_task_next_actor(run, errand->parent, RP_ROLE_TARGET, &errand->each);
    errand->round = errand->focus != NULL ? 0 : errand->n_rounds;
  }
  if (errand->round == errand->n_rounds)
    return false;
  errand->round++;
  task->progress.next = errand->move->steps.first;
  task->progress.end = errand->move->steps.first + errand->move->steps.count;
  return true;
}

void
rp_scope_close(RpRun *run, RpScope *scope)
{
  if (scope->dying.end > 0)
    rp_health_reap(run, scope, true);
  if (scope->claims.end > 0)
    rp_scope_cancel(run, scope,
                    scope->root != NULL ? rp_task_get_kinds_ahead(run, scope->root) : 0);
  scope->serial = 0;
  rp_pool_give_back(&run->scopes, scope);
}

static void
end_scope_steps(RpRun *run, RpScope *scope)
{
  scope->root = NULL;
  if (scope->mode == RP_SCOPE_SETTLING)
    return;
  if (scope->kind == RP_SCOPE_KIND_STATE) {
    if (scope->dying.end > 0)
      rp_health_reap(run, scope, true);
    rp_machine_notice_finished(run, scope);
    return;
  }
  if (scope->on_end != NULL)
    scope->on_end(run, scope);
  rp_scope_close(run, scope);
}

static void
finish(RpRun *run, RpTask *task)
{
  RpTask *parent = task->errand.parent;

  rp_pool_give_back(&run->tasks, task);
  if (parent == NULL) {
    if (!rp_task_has_lapsed(task))
      end_scope_steps(run, task->scope);
    return;
  }
  parent->progress.n_children--;
  parent->progress.n_awaited -= task->errand.awaited;
  if ((parent->progress.state == RP_TASK_AWAITING && parent->progress.n_awaited == 0) ||
      (parent->progress.state == RP_TASK_GATHERING && parent->progress.n_children == 0))
    rp_task_resume(run, parent);
}

/* Has a driver do its next stretch. Returns whether it is done. */
static bool
drive(RpRun *run, RpTask *task)
{
  int32_t beats = task->errand.driver(run, task);

  if (beats > 0)
    sleep_for(run, task, beats);
  return beats == 0;
}

static inline int32_t
perform(RpCue *cue)
{
  return cue->step->who == RP_ROLE_SELF && cue->actor != NULL && !cue->task->scope->brief
             ? rp_cue_perform(cue)
             : rp_cue_perform_for_each(cue);
}

static inline void
reap_after(const RpCue *cue)
{
  if (cue->task->scope->dying.end > 0 && rp_cue_is_last_hit(cue))
    rp_health_reap(cue->run, cue->task->scope, false);
}

/* The changes of a called move are under its own marks. */
static void
settle(RpCue *cue)
{
  RpRun *run = cue->run;
  int32_t mark = rp_script_open_mark(run, NULL);
  int32_t first_change = run->changes.end;

  perform(cue);
  if (run->marks.end > mark + 1)
    first_change = run->changes.end;
  reap_after(cue);
  rp_script_close_mark(run, mark, first_change);
}

/* Does the next step. Returns whether the task has to wait for it. */
static inline bool
do_step(RpRun *run, RpTask *task, RpCue *cue)
{
  const RpStepRecord *step = &run->program->steps[task->progress.next];
  bool decides = run->program->step_reaches[task->progress.next].decides;
  RpScope *scope = task->scope;
  int32_t beats = 0;

  cue->step = step;
  cue->context.origin.step = task->progress.next++;
  if (scope->mode == RP_SCOPE_SETTLING) {
    if (decides)
      settle(cue);
  } else if (scope->mode == RP_SCOPE_SHOWING && decides) {
    rp_script_play_step(cue);
  } else {
    beats = perform(cue);
    reap_after(cue);
  }
  if (beats > 0 && scope->kind != RP_SCOPE_KIND_EXIT) {
    if (step->wait) {
      sleep_for(run, task, beats);
      return true;
    }
    task->progress.busy_until = (int32_t)rp_max(task->progress.busy_until, run->clock.now + beats);
  }
  if (task->progress.n_awaited > 0) {
    task->progress.state = RP_TASK_AWAITING;
    return true;
  }
  return task->progress.gathers && gather(run, task);
}

/* Does steps until one makes the task wait. Returns whether it is done instead. */
static inline bool
work_through_steps(RpRun *run, RpTask *task)
{
  RpCue cue = { run, task, NULL, task->self, rp_context_new(run, task->self, task->scope->origin) };

  cue.context.target = cue.context.subject = task->errand.focus;
  cue.context.aims = task->scope->kind == RP_SCOPE_KIND_COMMAND;
  cue.context.beat = rp_scope_get_view(run, task->scope);
  if (task->scope->mode == RP_SCOPE_SHOWING)
    cue.context.dice = &run->show_dice;
  if (task->progress.gathers && gather(run, task))
    return false;
  for (;;) {
    while (task->progress.next < task->progress.end) {
      if (!rp_run_spend(run) || do_step(run, task, &cue))
        return false;
    }
    if (gather(run, task))
      return false;
    if (task->errand.move == NULL || !begin_round(run, task))
      return true;
    if (!rp_run_spend(run))
      return false;
    cue.context.target = cue.context.subject = task->errand.focus;
  }
}

static void
proceed(RpRun *run, RpTask *task)
{
  task->progress.state = RP_TASK_RUNNING;
  run->last_step = run->clock.now;
  if (task->errand.driver != NULL ? rp_run_spend(run) && drive(run, task)
                                  : work_through_steps(run, task))
    finish(run, task);
}

void
rp_scope_run(RpRun *run, RpScope *scope, RpSlice steps)
{
  RpTask *task = rp_task_new(run, scope);

  if (task == NULL)
    return;
  scope->root = task;
  task->progress.first = task->progress.next = steps.first;
  task->progress.end = steps.first + steps.count;
  if (scope->mode == RP_SCOPE_SHOWING)
    task->progress.mark = rp_queue_get(run, scope->origin.command)->first_mark;
  proceed(run, task);
}

void
rp_task_start(RpRun *run, RpTask *task)
{
  task->errand.parent->progress.n_children++;
  task->errand.parent->progress.n_awaited += task->errand.awaited;
  proceed(run, task);
}

void
rp_task_resume(RpRun *run, RpTask *task)
{
  /* A cancelled task only waits for its children to come up, since they point to it. */
  if (!rp_task_has_lapsed(task))
    proceed(run, task);
  else if (task->progress.n_children > 0)
    task->progress.state = RP_TASK_GATHERING;
  else
    finish(run, task);
}
