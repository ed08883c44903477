/* Tasks. A task works through a list of steps for a scope, and lapses when that closes. */
#pragma once

#include "../state/clips.h"
#include "../state/queue.h"
#include "../state/roster.h"
#include "../state/scope.h"

typedef enum {
  RP_TASK_RUNNING,
  RP_TASK_ASLEEP,    /* until its work on the agenda comes up */
  RP_TASK_AWAITING,  /* until the children of its last step end */
  RP_TASK_GATHERING, /* until all its children end */
} RpTaskState;

/* Does the next stretch of a step that works itself out as it goes, such as a walk. Returns how
 * many beats that takes, or 0 when the step is over. */
typedef int32_t (*RpDriver)(RpRun *run, RpTask *task);

/* How far a chase has got. */
typedef struct {
  int32_t closest;    /* the least distance so far, plus 1; 0 at first */
  int32_t closest_at; /* the beat */
} RpChase;

/* How far a walk has got. */
typedef struct {
  int32_t n_steps;
  int32_t n_read; /* the characters of its path */
  bool lost;      /* it found no way */
  RpArray route;  /* the directions left, the next one last */
  int32_t goal, planned_at, expected_cell;
} RpWalk;

/* What Wait for Marker has to know of a list whose steps do not start in the order written. */
typedef struct {
  int32_t play, starts_at; /* its latest Play step, and the beat of that; or RP_NONE */
  RpAwaitedMarker awaited; /* the last since then, which an overlap may have left still to come */
} RpClipPlan;

/* How far a task has got with its steps. */
typedef struct {
  RpTaskState state;
  int32_t first, next, end; /* its steps, and those that are left */
  int32_t mark;             /* the next of its command's script */
  int32_t busy_until;       /* the beat by which its overlapping steps end */
  int32_t n_children, n_awaited;
  int32_t pass, timing; /* the numbers of the timings of its first step and its current one */
  RpChase chase;
  bool has_waited; /* the delay of its next step has passed */
  bool gathers;    /* it does no further step until all that it has started has ended */
} RpProgress;

/* What a task that a step started is to do. All is zero for the first task of a scope. */
typedef struct {
  RpTask *parent;
  RpActor *focus;    /* its one target, in place of the command's or the machine's */
  RpActor *previous; /* the focus before that, from which a chain hops; or NULL */
  /* Either a driver moves it on, or it plays a move for a number of rounds, and perhaps for one
   * target after another. */
  RpDriver driver;
  const RpMoveRecord *move;
  int32_t n_rounds, round;
  int32_t each;         /* a cursor for rp_task_next_actor(), or RP_NONE */
  int32_t step, timing; /* that started it, and the number of its timing */
  int32_t depth;
  bool awaited;
  bool is_put_off; /* it does one delayed step of its parent's, which does not wait for it */
  bool hits_ahead; /* a task above it can still do damage */
} RpErrand;

struct RpTask {
  RpPooled pooled;
  RpScope *scope;
  uint32_t serial; /* the scope's, when it began */
  RpActor *self;
  RpProgress progress;
  RpClipPlan plans[2]; /* for the steps of others, and for its own */
  RpErrand errand;
  RpWalk *walk; /* made by its first walk, and kept when the task is used again */
};

/* Notes that the chase of @task has @distance to go. A command's chase that has long got no closer
 * would never end: that stops the run, and gives false. */
bool rp_task_keep_chasing(RpRun *run, RpTask *task, int32_t distance);

/* A bit for each kind of step that @task, with the moves that it calls, may have yet to do. */
uint64_t rp_task_get_kinds_ahead(const RpRun *run, const RpTask *task);

/* Makes the first task of @scope. Returns NULL without memory. */
RpTask *rp_task_new(RpRun *run, RpScope *scope);

/* Makes a task below @parent, to fill in and start. Returns NULL without memory. */
RpTask *rp_task_new_child(RpRun *run, RpTask *parent);

static inline bool
rp_task_has_lapsed(const RpTask *task)
{
  return task->serial != task->scope->serial;
}

static inline RpClipPlan *
rp_task_get_clip_plan(RpTask *task, RpRole who)
{
  return &task->plans[who == RP_ROLE_SELF];
}

static inline RpOrigin
rp_task_get_origin(const RpTask *task, int32_t step)
{
  return (RpOrigin){ task->scope->origin.cause, task->scope->origin.command, step, RP_NONE };
}

/* rp_task_next_actor() for the roles that any number of the cast may have. */
RpActor *rp_task_next_of_group(const RpRun *run, const RpTask *task, RpRole role, int32_t *cursor);

/* Steps through the actors that have @role for @task. @cursor starts at 0. NULL follows the
 * last. */
static inline RpActor *
rp_task_next_actor(const RpRun *run, const RpTask *task, RpRole role, int32_t *cursor)
{
  if (role == RP_ROLE_SELF)
    return (*cursor)++ == 0 ? task->self : NULL;
  if (role != RP_ROLE_TARGET)
    return rp_task_next_of_group(run, task, role, cursor);
  if (task->errand.focus != NULL)
    return (*cursor)++ == 0 ? task->errand.focus : NULL;
  if (task->scope->origin.command != RP_NONE)
    return rp_queue_next_target(run, task->scope->origin.command, cursor);
  return (*cursor)++ == 0 ? rp_actor_get_target(run, task->self, run->clock.now) : NULL;
}

/* The first of its targets, or NULL. */
static inline RpActor *
rp_task_get_target(const RpRun *run, const RpTask *task)
{
  int32_t cursor = 0;

  return rp_task_next_actor(run, task, RP_ROLE_TARGET, &cursor);
}

/* Frees what a task of the pool owns. */
void rp_task_clear(void *task);
