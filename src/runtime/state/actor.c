#include "actor.h"

#include "grid.h"

void
rp_actor_leave_post(RpActor *actor)
{
  if (actor->post.host != NULL)
    actor->post.host->posts_taken[actor->post.behind] &= ~(1U << actor->post.rank);
  actor->post.host = NULL;
}

void
rp_actor_put_home(RpRun *run, RpActor *actor, RpOrigin origin)
{
  RpSpot home = rp_actor_get_home(run, actor, run->clock.now);

  rp_actor_set(run, actor, RP_CHANNEL_X, home.x, origin);
  rp_actor_set(run, actor, RP_CHANNEL_Y, home.y, origin);
  if (!rp_run_has_grid(run))
    rp_actor_turn(run, actor, (int32_t)actor->initial[RP_CHANNEL_FACING], origin);
}

int32_t
rp_actor_get_forward(const RpRun *run, const RpActor *actor, int32_t beat)
{
  int32_t across;

  if (actor == NULL)
    return 1;
  across =
      rp_run_has_grid(run)
          ? rp_direction_get_offset((int32_t)rp_actor_get_held(actor, RP_CHANNEL_FACING, beat)).x
          : 0;
  if (across != 0)
    return across;
  return actor->side == RP_SIDE_LEFT ? 1 : -1;
}

RpSpot
rp_actor_get_position(const RpActor *actor, int32_t beat)
{
  return (RpSpot){ (int32_t)rp_actor_get(actor, RP_CHANNEL_X, beat),
                   (int32_t)rp_actor_get(actor, RP_CHANNEL_Y, beat) };
}

RpSpot
rp_actor_get_home(const RpRun *run, const RpActor *actor, int32_t beat)
{
  if (rp_run_has_grid(run))
    return rp_grid_get_feet(run, (int32_t)rp_actor_get_held(actor, RP_CHANNEL_CELL, beat));
  return (RpSpot){ (int32_t)actor->initial[RP_CHANNEL_X], (int32_t)actor->initial[RP_CHANNEL_Y] };
}

int32_t
rp_actor_get_distance(const RpRun *run, const RpActor *actor, const RpActor *other, int32_t beat)
{
  RpSpot here = rp_actor_get_position(actor, beat);
  RpSpot there = rp_actor_get_position(other, beat);

  if (rp_run_has_grid(run))
    return rp_grid_count_steps(run, (int32_t)rp_actor_get_held(actor, RP_CHANNEL_CELL, beat),
                               (int32_t)rp_actor_get_held(other, RP_CHANNEL_CELL, beat));
  return rp_measure(there.x - here.x, there.y - here.y);
}
