#include "task.h"

#include "effort.h"
#include "health.h"
#include "machine.h"
#include "queue.h"
#include "steps.h"

static void proceed(RpRun *run, RpTask *task);

static bool
has_role(const RpRun *run, const RpActor *self, const RpActor *other, RpRole role)
{
  if (role == RP_ROLE_RESERVE)
    return self != NULL && other->side == self->side &&
           rp_actor_get_latest(other, RP_CHANNEL_ALIVE) &&
           !rp_actor_get_latest(other, RP_CHANNEL_PRESENT);
  return rp_actor_is_fighting(other, run->clock.now) && rp_role_covers_side(role, self, other);
}

RpActor *
rp_task_next_actor(const RpRun *run, const RpTask *task, RpRole role, int32_t *cursor)
{
  if (role == RP_ROLE_SELF)
    return (*cursor)++ == 0 ? task->self : NULL;
  if (role == RP_ROLE_TARGET && task->focus != NULL)
    return (*cursor)++ == 0 ? task->focus : NULL;
  if (role == RP_ROLE_TARGET && task->scope->command != RP_NONE)
    return rp_queue_next_target(run, task->scope->command, cursor);
  if (role == RP_ROLE_TARGET)
    return (*cursor)++ == 0 ? rp_actor_get_target(run, task->self, run->clock.now) : NULL;

  while (*cursor < run->actors.end) {
    RpActor *other = rp_run_get_actor(run, (*cursor)++);

    if (!has_role(run, task->self, other, role))
      continue;
    if (role == RP_ROLE_RESERVE)
      *cursor = RP_MAX_ACTORS;
    return other;
  }
  return NULL;
}

static void
sleep_for(RpRun *run, RpTask *task, int32_t beats)
{
  task->state = RP_TASK_ASLEEP;
  rp_run_schedule(run, beats, &(RpWork){ RP_WORK_RESUME, .task = task });
}

/* Does one step, and leaves the task waiting if the step says so. */
static void
do_step(RpRun *run, RpTask *task)
{
  int32_t index = task->next++;
  const RpStepRecord *step = &run->program->steps[index];
  int32_t beats = rp_step_perform(run, task, index);

  if (task->scope->kind == RP_SCOPE_KIND_EXIT)
    return;
  if (task->n_awaited > 0)
    task->state = RP_TASK_AWAITING;
  else if (step->wait && beats > 0)
    sleep_for(run, task, beats);
  else
    task->busy_until = (int32_t)rp_max(task->busy_until, run->clock.now + beats);
}

/* Leaves the task waiting if anything that it started is still going. */
static void
gather(RpRun *run, RpTask *task)
{
  if (task->busy_until > run->clock.now)
    sleep_for(run, task, task->busy_until - run->clock.now);
  else if (task->n_children > 0)
    task->state = RP_TASK_GATHERING;
  else
    task->gathers = false;
}

/* Rewinds to the first step if another round is due, for this target or the next. */
static bool
begin_round(RpRun *run, RpTask *task)
{
  if (task->each != RP_NONE && (task->round == 0 || task->round == task->n_rounds)) {
    task->focus = rp_task_next_actor(run, task->parent, RP_ROLE_TARGET, &task->each);
    task->round = task->focus != NULL ? 0 : task->n_rounds;
  }
  if (task->round == task->n_rounds)
    return false;
  task->round++;
  task->next = task->steps.first;
  return true;
}

static void
end_scope_steps(RpRun *run, RpScope *scope)
{
  if (scope->kind == RP_SCOPE_KIND_STATE) {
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
  RpTask *parent = task->parent;
  RpScope *scope = rp_task_has_lapsed(task) ? NULL : task->scope;
  bool awaited = task->awaited;

  rp_task_release(run, task);
  if (parent == NULL) {
    if (scope != NULL)
      end_scope_steps(run, scope);
    return;
  }
  parent->n_children--;
  parent->n_awaited -= awaited;
  if ((parent->state == RP_TASK_AWAITING && parent->n_awaited == 0) ||
      (parent->state == RP_TASK_GATHERING && parent->n_children == 0))
    proceed(run, parent);
}

/* Does the task's next piece of work. Returns false when none is left. */
static bool
work_on(RpRun *run, RpTask *task)
{
  if (task->driver != NULL) {
    int32_t beats = task->driver(run, task);

    if (beats > 0)
      sleep_for(run, task, beats);
    return beats > 0;
  }
  if (task->gathers)
    gather(run, task);
  else if (task->next < task->steps.first + task->steps.count)
    do_step(run, task);
  else if (task->busy_until > run->clock.now || task->n_children > 0)
    task->gathers = true;
  else
    return begin_round(run, task);
  return true;
}

static void
proceed(RpRun *run, RpTask *task)
{
  /* A cancelled task only waits for its children to come up, since they point to it. */
  if (rp_task_has_lapsed(task)) {
    task->state = RP_TASK_GATHERING;
    if (task->n_children == 0)
      finish(run, task);
    return;
  }
  task->state = RP_TASK_RUNNING;
  run->last_step = run->clock.now;
  while (task->state == RP_TASK_RUNNING && rp_run_spend(run, 1)) {
    if (!work_on(run, task)) {
      finish(run, task);
      return;
    }
  }
}

void
rp_task_start(RpRun *run, RpTask *task)
{
  task->next = task->steps.first + task->steps.count;
  if (task->parent != NULL) {
    task->parent->n_children++;
    task->parent->n_awaited += task->awaited;
  }
  proceed(run, task);
}

void
rp_task_resume(RpRun *run, const RpWork *work)
{
  proceed(run, work->task);
}
