/* Who has a role, such as "target" or "allies", for a task. */
#include "queue.h"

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
  if (role == RP_ROLE_TARGET && task->errand.focus != NULL)
    return (*cursor)++ == 0 ? task->errand.focus : NULL;
  if (role == RP_ROLE_TARGET && task->scope->origin.command != RP_NONE)
    return rp_queue_next_target(run, task->scope->origin.command, cursor);
  if (role == RP_ROLE_TARGET)
    return (*cursor)++ == 0 ? rp_actor_get_target(run, task->self, run->clock.now) : NULL;

  while (*cursor < run->actors.end) {
    RpActor *other = rp_run_get_actors(run)[(*cursor)++];

    if (!has_role(run, task->self, other, role))
      continue;
    if (role == RP_ROLE_RESERVE)
      *cursor = RP_MAX_ACTORS;
    return other;
  }
  return NULL;
}
