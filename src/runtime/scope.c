/* Scopes, and the pools that they and their tasks come from. */
#include <stdlib.h>

#include "clips.h"
#include "effort.h"
#include "health.h"

/* How long an actor takes to come down from a jump that was cut short. */
#define LANDING_BEATS 6

typedef struct {
  RpActor *actor;
  RpChannel channel;
} Claim;

/* Allocates an object and lists it in @pool, or returns NULL. */
static void *
allocate(RpRun *run, RpArray *pool, size_t size)
{
  void *object = rp_array_make_room(pool, sizeof(void *), &run->budget)
                     ? rp_budget_allocate(&run->budget, size)
                     : NULL;

  if (object != NULL)
    *RP_AT(pool, void *, pool->end++) = object;
  return object;
}

static void
release_scope(RpRun *run, RpScope *scope)
{
  scope->serial = 0;
  scope->next_spare = run->spare_scope;
  run->spare_scope = scope;
}

RpScope *
rp_scope_open(RpRun *run, RpScopeKind kind, RpActor *actor, int32_t name, RpOrigin origin)
{
  RpScope *scope =
      run->spare_scope != NULL ? run->spare_scope : allocate(run, &run->scopes, sizeof(RpScope));

  if (scope == NULL)
    return NULL;
  run->spare_scope = scope->next_spare;
  scope->kind = kind;
  scope->serial = ++run->serial;
  scope->actor = actor;
  scope->name = name;
  scope->cause = origin.cause;
  scope->command = kind == RP_SCOPE_KIND_COMMAND ? origin.command : RP_NONE;
  scope->brief = false;
  rp_array_reset(&scope->claims);
  rp_array_reset(&scope->dying);
  rp_run_trace(run, actor, name, origin);
  return scope;
}

void
rp_scope_run(RpRun *run, RpScope *scope, RpSlice steps)
{
  RpTask *task = rp_task_new(run, scope, NULL);

  if (task == NULL)
    return;
  task->steps = steps;
  rp_task_start(run, task);
}

void
rp_scope_claim(RpRun *run, RpScope *scope, RpActor *actor, RpChannel channel)
{
  if (actor->tracks[channel].owner != scope->serial &&
      RP_APPEND(&scope->claims, &run->budget, Claim, actor, channel))
    actor->tracks[channel].owner = scope->serial;
}

static void
cancel(RpRun *run, const RpScope *scope, Claim claim)
{
  RpTrack *track = &claim.actor->tracks[claim.channel];
  RpOrigin origin = { scope->cause, scope->command, RP_NONE };
  int32_t now = run->clock.now;

  if (track->owner != scope->serial)
    return;
  if (claim.channel == RP_CHANNEL_CLIP)
    rp_clip_stop(run, claim.actor, origin);
  else if (now - track->last.start >= track->last.duration)
    return;
  else if (claim.channel == RP_CHANNEL_LIFT)
    rp_run_tween(run, track, 0, LANDING_BEATS, origin);
  else
    rp_run_tween(run, track, rp_track_get_value(track, now), 0, origin);
}

void
rp_scope_close(RpRun *run, RpScope *scope)
{
  rp_health_settle(run, scope, true);
  for (int32_t i = 0; i < scope->claims.end; i++)
    cancel(run, scope, *RP_AT(&scope->claims, Claim, i));
  release_scope(run, scope);
}

RpTask *
rp_task_new(RpRun *run, RpScope *scope, RpTask *parent)
{
  RpTask *task =
      run->spare_task != NULL ? run->spare_task : allocate(run, &run->tasks, sizeof(RpTask));

  if (task == NULL)
    return NULL;
  run->spare_task = task->parent;
  *task = (RpTask){
    .scope = scope,
    .serial = scope->serial,
    .parent = parent,
    .self = scope->actor,
    .focus = parent != NULL ? parent->focus : NULL,
    .depth = parent != NULL ? parent->depth + 1 : 0,
    .n_rounds = 1,
    .each = RP_NONE,
    .walk.route = { task->walk.route.items, .capacity = task->walk.route.capacity },
  };
  return task;
}

void
rp_tasks_reset(RpRun *run)
{
  run->spare_scope = NULL;
  run->spare_task = NULL;
  run->serial = 0;
  for (int32_t i = 0; i < run->scopes.end; i++)
    release_scope(run, *RP_AT(&run->scopes, void *, i));
  for (int32_t i = 0; i < run->tasks.end; i++)
    rp_task_release(run, *RP_AT(&run->tasks, void *, i));
}

void
rp_task_release(RpRun *run, RpTask *task)
{
  task->parent = run->spare_task;
  run->spare_task = task;
}

void
rp_tasks_clear(RpRun *run)
{
  for (int32_t i = 0; i < run->scopes.end; i++) {
    RpScope *scope = *RP_AT(&run->scopes, void *, i);

    free(scope->claims.items);
    free(scope->dying.items);
    free(scope);
  }
  for (int32_t i = 0; i < run->tasks.end; i++) {
    RpTask *task = *RP_AT(&run->tasks, void *, i);

    free(task->walk.route.items);
    free(task);
  }
  free(run->scopes.items);
  free(run->tasks.items);
}
