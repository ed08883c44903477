#include "actor.h"

#include "grid.h"

void
rp_actor_enlist(RpRun *run, RpActor *actor, RpOrigin origin)
{
  run->n_fighting[actor->side]++;
  run->first_fighting[actor->side] =
      (int32_t)rp_min(run->first_fighting[actor->side], actor->index);
  if (rp_run_has_grid(run))
    rp_grid_admit(run, actor, origin);
}

static bool
is_fighting_for(const RpRun *run, int32_t actor, RpSide side, int32_t beat)
{
  return rp_run_get_actors(run)[actor]->side == side &&
         rp_actor_is_fighting(rp_run_get_actors(run)[actor], beat);
}

/* The first actor from @index on that fights for @side, or else the count of actors. */
static int32_t
find_fighting(const RpRun *run, int32_t index, RpSide side, int32_t beat)
{
  while (index < run->actors.end && !is_fighting_for(run, index, side, beat))
    index++;
  return index;
}

static void
discharge(RpRun *run, RpActor *actor)
{
  int32_t *first = &run->first_fighting[actor->side];

  run->n_fighting[actor->side]--;
  *first = find_fighting(run, *first, actor->side, run->clock.now);
  rp_actor_leave_post(actor);
  if (rp_run_has_grid(run))
    rp_grid_vacate(run, actor);
}

void
rp_actor_set_standing(RpRun *run, RpActor *actor, RpChannel channel, bool value, RpOrigin origin)
{
  bool was_fighting = rp_actor_is_fighting(actor, run->clock.now);

  rp_actor_set(run, actor, channel, value, origin);
  if (was_fighting && !value)
    discharge(run, actor);
  else if (!was_fighting && rp_actor_is_fighting(actor, run->clock.now))
    rp_actor_enlist(run, actor, origin);
}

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

RpActor *
rp_actor_get_target(const RpRun *run, const RpActor *actor, int32_t beat)
{
  RpActor *chosen =
      rp_run_get_actor(run, (int32_t)rp_actor_get_held(actor, RP_CHANNEL_TARGET, beat));
  RpSide other = actor->side == RP_SIDE_LEFT ? RP_SIDE_RIGHT : RP_SIDE_LEFT;

  if (rp_actor_is_fighting(chosen, beat))
    return chosen;
  return rp_run_get_actor(
      run,
      find_fighting(run, beat == run->clock.now ? run->first_fighting[other] : 0, other, beat));
}

/* How well @other suits @pick. The lowest rank wins, and of equals the first. */
static int64_t
rank(const RpRun *run, const RpActor *actor, const RpActor *other, RpPick pick, RpDice *dice)
{
  int64_t hp = rp_actor_get_latest(other, RP_CHANNEL_HP);

  switch (pick) {
  case RP_PICK_FRONT:
  case RP_PICK_ROW:
    return (int64_t)rp_actor_get_home(run, other, run->clock.now).x *
           (other->side == RP_SIDE_LEFT ? -1 : 1);
  case RP_PICK_NEAREST:
    return rp_actor_get_distance(run, actor, other, run->clock.now);
  case RP_PICK_WEAKEST:
    return hp;
  case RP_PICK_RANDOM:
    return rp_dice_roll(dice, 0, INT64_MAX);
  case RP_PICK_ALLY:
    return rp_multiply(hp, 10000, NULL) / rp_max(1, rp_actor_get_latest(other, RP_CHANNEL_MAX_HP));
  default:
    return 0;
  }
}

RpActor *
rp_actor_pick(const RpRun *run, RpActor *actor, RpPick pick, RpDice *dice)
{
  bool wants_ally = pick == RP_PICK_ALLY || pick == RP_PICK_ALLIES;
  RpActor *best = NULL;
  int64_t best_rank = 0;

  if (pick == RP_PICK_SELF)
    return actor;
  for (int32_t i = 0; i < run->actors.end; i++) {
    RpActor *other = rp_run_get_actors(run)[i];
    int64_t other_rank;

    if ((other->side == actor->side) != wants_ally || !rp_actor_is_fighting(other, run->clock.now))
      continue;
    other_rank = rank(run, actor, other, pick, dice);
    if (best == NULL || other_rank < best_rank) {
      best = other;
      best_rank = other_rank;
    }
  }
  return best;
}
