#include "task.h"

#include <stdlib.h>

#include "../state/queue.h"
#include "../state/roster.h"

/* A chase that gets no closer in ten minutes never will. */
#define MAX_CHASE_BEATS (600 * RP_TICKS_PER_SECOND)

static bool
has_role(const RpRun *run, const RpTask *task, const RpActor *other, RpRole role)
{
  const RpActor *self = task->self;

  if (role == RP_ROLE_RESERVE)
    return self != NULL && other->side == self->side && !other->is_awaited &&
           rp_actor_is_in_cast(other) && other->wave <= run->waves.reached[other->side] &&
           rp_scope_read(run, task->scope, other, RP_CHANNEL_ALIVE) &&
           !rp_scope_read(run, task->scope, other, RP_CHANNEL_PRESENT);
  return rp_actor_is_fighting(other, rp_scope_get_view(run, task->scope)) &&
         rp_role_covers_side(role, self, other);
}

RpActor *
rp_task_next_of_group(const RpRun *run, const RpTask *task, RpRole role, int32_t *cursor)
{
  while (*cursor < run->actors.end) {
    RpActor *other = rp_run_get_actors(run)[(*cursor)++];

    if (!has_role(run, task, other, role))
      continue;
    if (role == RP_ROLE_RESERVE)
      *cursor = RP_MAX_ACTORS;
    return other;
  }
  return NULL;
}

uint64_t
rp_task_get_kinds_ahead(const RpRun *run, const RpTask *task)
{
  const RpProgress *progress = &task->progress;
  uint64_t kinds =
      rp_steps_get_reach(run->program, (RpSlice){ progress->next, progress->end - progress->next })
          .kinds;

  /* How far a called move has got, and whether a delayed step has begun, is not known here. */
  for (int32_t i = progress->first; i < progress->next && progress->n_children > 0; i++) {
    const RpStepRecord *step = &run->program->steps[i];
    uint64_t begun = step->wait || step->delay == 0 ? (uint64_t)1 << step->kind : 0;

    kinds |= run->program->step_reaches[i].kinds & ~begun;
  }
  return kinds;
}

bool
rp_task_keep_chasing(RpRun *run, RpTask *task, int32_t distance)
{
  RpChase *chase = &task->progress.chase;

  if (chase->closest == 0 || distance + 1 < chase->closest)
    *chase = (RpChase){ distance + 1, run->clock.now };
  if (task->scope->kind != RP_SCOPE_KIND_COMMAND ||
      run->clock.now - chase->closest_at < MAX_CHASE_BEATS)
    return true;
  rp_log_fault(run, RP_FAULT_ENDLESS_CHASE, task->self, task->scope->name,
               rp_task_get_origin(task, task->errand.step));
  rp_run_stop(run);
  return false;
}

RpTask *
rp_task_new(RpRun *run, RpScope *scope)
{
  RpTask *task = rp_pool_take(&run->tasks, sizeof(RpTask), &run->budget);

  if (task == NULL)
    return NULL;
  task->scope = scope;
  task->serial = scope->serial;
  task->self = scope->mode == RP_SCOPE_SETTLING ? scope->actor : scope->performer;
  task->progress = (RpProgress){ RP_TASK_RUNNING };
  for (size_t i = 0; i < sizeof task->plans / sizeof *task->plans; i++)
    task->plans[i] = (RpClipPlan){ .starts_at = RP_NONE, .awaited.marker = RP_NONE };
  task->errand = (RpErrand){ NULL };
  return task;
}

RpTask *
rp_task_new_child(RpRun *run, RpTask *parent)
{
  RpTask *task = rp_task_new(run, parent->scope);

  if (task != NULL) {
    task->progress.mark = parent->progress.mark;
    task->errand.parent = parent;
    task->errand.timing = parent->progress.timing;
    task->errand.focus = parent->errand.focus;
    task->errand.previous = parent->errand.previous;
    task->errand.depth = parent->errand.depth + 1;
  }
  return task;
}

void
rp_task_clear(void *task)
{
  RpWalk *walk = ((RpTask *)task)->walk;

  if (walk != NULL)
    free(walk->route.items);
  free(walk);
}
