#include "task.h"

#include <stdlib.h>

#include "cue.h"
#include "health.h"
#include "machine.h"
#include "queue.h"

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

static void
end_scope_steps(RpRun *run, RpScope *scope)
{
  if (scope->kind == RP_SCOPE_KIND_STATE) {
    if (scope->dying.end > 0)
      rp_health_settle(run, scope, true);
    rp_machine_notice_finished(run, scope);
    return;
  }
  if (scope->kind == RP_SCOPE_KIND_COMMAND)
    rp_queue_end_command(run, scope);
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

/* Does the next step. Returns whether the task has to wait for it. */
static inline bool
do_step(RpRun *run, RpTask *task, RpCue *cue)
{
  const RpStepRecord *step = &run->program->steps[task->progress.next];
  RpScope *scope = task->scope;
  int32_t beats;

  cue->step = step;
  cue->context.origin.step = task->progress.next++;
  beats = step->who == RP_ROLE_SELF && cue->actor != NULL && !scope->brief
              ? rp_cue_perform(cue)
              : rp_cue_perform_for_each(cue);
  if (scope->dying.end > 0 && rp_cue_is_last_hit(cue))
    rp_health_settle(run, scope, false);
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

static inline RpTask *
new_task(RpRun *run, RpScope *scope)
{
  RpTask *task = rp_pool_take(&run->tasks, sizeof(RpTask), &run->budget);

  if (task == NULL)
    return NULL;
  task->scope = scope;
  task->serial = scope->serial;
  task->self = scope->actor;
  task->progress = (RpProgress){ RP_TASK_RUNNING };
  task->errand = (RpErrand){ NULL };
  return task;
}

void
rp_scope_run(RpRun *run, RpScope *scope, RpSlice steps)
{
  RpTask *task = new_task(run, scope);

  if (task == NULL)
    return;
  task->progress.next = steps.first;
  task->progress.end = steps.first + steps.count;
  proceed(run, task);
}

RpTask *
rp_task_new_child(RpRun *run, RpTask *parent)
{
  RpTask *task = new_task(run, parent->scope);

  if (task != NULL) {
    task->errand.parent = parent;
    task->errand.focus = parent->errand.focus;
    task->errand.depth = parent->errand.depth + 1;
  }
  return task;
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

void
rp_task_clear(void *task)
{
  RpWalk *walk = ((RpTask *)task)->walk;

  if (walk != NULL)
    free(walk->route.items);
  free(walk);
}
