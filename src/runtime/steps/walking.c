/* The steps that walk on a grid, by a path or by the shortest way, and that examine a cell. */
#include "../rules/route.h"
#include "../rules/stride.h"
#include "../state/clips.h"
#include "../state/queue.h"
#include "../tasks/cue.h"
#include "../tasks/runner.h"
#include "steps.h"

/* A walker that chases a moving target plans anew once it has gone this part of the way that is
 * left. Close by that is every step, and across a maze it keeps the searches few. */
#define REPLAN_DIVISOR 8

/* Where a walk leads: along a path, to a cell, or else up to the target. */
typedef struct {
  const char *path;
  int32_t cell;
  bool slides;
  int32_t most_steps; /* 0 sets no limit */
} Plan;

static Plan
get_plan(const RpRun *run, const RpTask *task)
{
  const RpWalkArgs *args = rp_step_get_args(run->program, &run->program->steps[task->errand.step]);
  bool has_cell = args->cell.x != RP_NONE;
  const RpQueued *command = rp_queue_get(run, task->scope->origin.command);

  if (args->path != RP_NONE || has_cell || command == NULL)
    return (Plan){ rp_run_get_string(run, args->path),
                   has_cell ? rp_grid_get_nearest(run, args->cell.x, args->cell.y) : RP_NONE,
                   args->slide, args->steps };
  return (Plan){ rp_run_get_string(run, command->path),
                 command->has_cell ? rp_grid_get_nearest(run, command->column, command->row)
                                   : RP_NONE,
                 args->slide && !command->no_slide, args->steps };
}

const char *
rp_walking_get_path(const RpRun *run, const RpTask *task)
{
  return get_plan(run, task).path;
}

/* The next direction of @path, passing over anything that is not one; or 0 at its end. */
static int32_t
read_path(RpWalk *walk, const char *path)
{
  for (; path[walk->n_read] != '\0'; walk->n_read++) {
    if (path[walk->n_read] >= '1' && path[walk->n_read] <= '9')
      return path[walk->n_read++] - '0';
  }
  return 0;
}

static bool
needs_route(const RpStride *stride, const RpWalk *walk, int32_t goal)
{
  if (walk->route.end == 0 || walk->expected_cell != rp_actor_get_cell(stride->walker) ||
      !rp_stride_is_legal(stride, *RP_AT(&walk->route, char, walk->route.end - 1)))
    return true;
  return goal != walk->goal && walk->n_steps - walk->planned_at >= walk->route.end / REPLAN_DIVISOR;
}

/* The next direction on the way to @goal, 0 on arrival, or RP_NO_DIRECTION if there is no way. With
 * @stops_short, or where the goal is blocked, the walker arrives beside it and turns to it. */
static int32_t
read_route(const RpStride *stride, RpWalk *walk, int32_t goal, bool stops_short)
{
  int32_t direction;

  if (goal == rp_actor_get_cell(stride->walker))
    return 0;
  if (needs_route(stride, walk, goal)) {
    walk->goal = goal;
    walk->planned_at = walk->n_steps;
    if (!rp_route_find(stride->run, stride->walker, goal, &walk->route))
      return RP_NO_DIRECTION;
  }
  direction = (unsigned char)*RP_AT(&walk->route, char, --walk->route.end);
  walk->expected_cell =
      rp_grid_get_neighbor(stride->run, rp_actor_get_cell(stride->walker), direction);
  if (walk->expected_cell != goal || (!stops_short && rp_stride_can_enter(stride, direction)))
    return direction;
  rp_stride_turn(stride, direction);
  return 0;
}

/* One that has been struck down stops, so that it can fall. */
static bool
can_walk(const RpStride *stride)
{
  return rp_actor_is_fighting(stride->walker, stride->run->clock.now) &&
         rp_actor_get_latest(stride->walker, RP_CHANNEL_HP) > 0;
}

/* The next direction of the walk, RP_NO_DIRECTION to stand for one step, or 0 at its end. */
static int32_t
choose_direction(const RpStride *stride, RpTask *task, const Plan *plan)
{
  const RpActor *target;
  int32_t direction;

  if (task->walk->lost || (plan->most_steps > 0 && task->walk->n_steps == plan->most_steps) ||
      !can_walk(stride))
    return 0;
  if (plan->path != NULL)
    return read_path(task->walk, plan->path);
  target = rp_task_get_target(stride->run, task->errand.parent);
  if (plan->cell == RP_NONE && (target == NULL || stride->run->ending))
    return 0;
  direction =
      read_route(stride, task->walk, plan->cell != RP_NONE ? plan->cell : rp_actor_get_cell(target),
                 plan->cell == RP_NONE);
  /* Finding no way takes a step's time and ends the walk, so a machine can simply try again. */
  if (direction == RP_NO_DIRECTION) {
    rp_log_fault(stride->run, RP_FAULT_NO_WAY, stride->walker, RP_NONE, stride->origin);
    task->walk->lost = true;
  }
  return rp_task_keep_chasing(stride->run, task, task->walk->route.end) ? direction : 0;
}

int32_t
rp_drive_walk(RpRun *run, RpTask *task)
{
  RpStride stride = { run, task->self, rp_task_get_origin(task, task->errand.step) };
  Plan plan = get_plan(run, task);
  int32_t direction = choose_direction(&stride, task, &plan);
  const RpSegment *clip = &task->self->tracks[RP_CHANNEL_CLIP].last;

  task->walk->n_steps++;
  if (direction != 0 && direction != RP_NO_DIRECTION &&
      rp_stride_take(&stride, direction, plan.slides)) {
    rp_clip_keep_playing(run, task->self, RP_WORD_WALK, stride.origin);
    rp_scope_claim(run, task->scope, task->self, RP_CHANNEL_CLIP);
  } else if (clip->name == RP_WORD_WALK) {
    rp_clip_stop(run, task->self, stride.origin);
  }
  return direction != 0 ? task->self->character->pace : 0;
}

static bool
require_grid(const RpCue *cue)
{
  if (!rp_run_has_grid(cue->run))
    rp_log_fault(cue->run, RP_FAULT_NO_WAY, cue->actor, RP_NONE, cue->context.origin);
  return rp_run_has_grid(cue->run);
}

int32_t
rp_perform_walk(const RpCue *cue, const RpWalkArgs *args)
{
  RpTask *task = require_grid(cue) ? rp_cue_new_driven_task(cue, rp_drive_walk) : NULL;

  if (task != NULL && task->walk == NULL)
    task->walk = rp_budget_allocate(&cue->run->budget, sizeof(RpWalk));
  if (task == NULL || task->walk == NULL)
    return 0;
  *task->walk = (RpWalk){ .route = task->walk->route };
  rp_array_reset(&task->walk->route);
  rp_task_start(cue->run, task);
  return 0;
}

int32_t
rp_perform_examine(const RpCue *cue, const RpExamineArgs *args)
{
  if (require_grid(cue))
    rp_stride_examine(&(RpStride){ cue->run, cue->actor, cue->context.origin });
  return 0;
}
