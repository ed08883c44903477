/* Running lists of steps.
 *
 * A scope is one command, one stay in a state or one firing of a timer. Its tasks each work through
 * a list of steps. Closing a scope cancels what they have left unfinished. */
#pragma once

#include "actor.h"

typedef enum {
  RP_SCOPE_KIND_COMMAND,
  RP_SCOPE_KIND_STATE,
  RP_SCOPE_KIND_EXIT, /* its steps take no time */
  RP_SCOPE_KIND_TIMER,
} RpScopeKind;

struct RpScope {
  RpScopeKind kind;
  uint32_t serial; /* 0 once closed */
  RpActor *actor;  /* NULL for a command without an attacker */
  int32_t name;    /* of its move or state */
  int32_t cause;
  int32_t command; /* RP_NONE unless it is a command's */
  bool brief;      /* it began after the end, and stops at its first step that takes time */
  RpArray claims;  /* the tracks that closing it may have to hold */
  RpArray dying;   /* the actors at 0 health that wait for its last hit */
  RpScope *next_spare;
};

typedef enum {
  RP_TASK_RUNNING,
  RP_TASK_ASLEEP,    /* until its work on the agenda comes up */
  RP_TASK_AWAITING,  /* until the children of its last step end */
  RP_TASK_GATHERING, /* until all its children end */
} RpTaskState;

/* Does the next stretch of a step that works itself out as it goes, such as a walk. Returns how
 * many beats that takes, or 0 when the step is over. */
typedef int32_t (*RpDriver)(RpRun *run, RpTask *task);

/* How far a walk has got. */
typedef struct {
  int32_t n_steps;
  int32_t n_read; /* the characters of its path */
  bool lost;      /* it found no way */
  RpArray route;  /* the directions left, the next one last */
  int32_t goal, planned_at, expected_cell;
} RpWalk;

struct RpTask {
  RpScope *scope;
  uint32_t serial; /* the scope's, when it began */
  RpTask *parent;  /* or the next spare task */
  RpTaskState state;
  RpActor *self;
  RpActor *focus; /* its one target, in place of the command's or the machine's */
  int32_t depth;

  RpSlice steps;
  int32_t next;       /* the step to do */
  int32_t busy_until; /* the beat by which its overlapping steps end */
  int32_t n_children, n_awaited;
  bool awaited;
  bool gathers;    /* it does no further step until all that it has started has ended */
  bool hits_ahead; /* a task above it can still do damage */

  /* A called move plays for a number of rounds, and perhaps for one target after another. */
  int32_t n_rounds, round;
  int32_t each; /* a cursor for rp_task_next_actor(), or RP_NONE */

  RpDriver driver;
  int32_t step; /* that it drives */
  RpWalk walk;
};

/* Opens a scope. Returns NULL without memory. */
RpScope *rp_scope_open(RpRun *run, RpScopeKind kind, RpActor *actor, int32_t name, RpOrigin origin);

/* Runs @steps in @scope, as far as they go without waiting. */
void rp_scope_run(RpRun *run, RpScope *scope, RpSlice steps);

/* Lets @scope cancel the last segment of a channel when it closes. */
void rp_scope_claim(RpRun *run, RpScope *scope, RpActor *actor, RpChannel channel);

/* Cancels what is unfinished in @scope, and frees it for reuse. */
void rp_scope_close(RpRun *run, RpScope *scope);

/* Makes a task for @scope, to fill in and start. @parent may be NULL. Returns NULL without memory.
 */
RpTask *rp_task_new(RpRun *run, RpScope *scope, RpTask *parent);

/* Frees a task for reuse. */
void rp_task_release(RpRun *run, RpTask *task);

/* Runs a new task as far as it goes without waiting. It may be gone afterward. */
void rp_task_start(RpRun *run, RpTask *task);

/* Does RP_WORK_RESUME. */
void rp_task_resume(RpRun *run, const RpWork *work);

static inline bool
rp_task_has_lapsed(const RpTask *task)
{
  return task->serial != task->scope->serial;
}

static inline RpOrigin
rp_task_get_origin(const RpTask *task, int32_t step)
{
  return (RpOrigin){ task->scope->cause, task->scope->command, step };
}

/* Steps through the actors that have @role for @task. @cursor starts at 0. NULL follows the last.
 */
RpActor *rp_task_next_actor(const RpRun *run, const RpTask *task, RpRole role, int32_t *cursor);

/* The first of its targets, or NULL. */
static inline RpActor *
rp_task_get_target(const RpRun *run, const RpTask *task)
{
  int32_t cursor = 0;

  return rp_task_next_actor(run, task, RP_ROLE_TARGET, &cursor);
}

/* Frees every scope and task for reuse. */
void rp_tasks_reset(RpRun *run);
void rp_tasks_clear(RpRun *run);
