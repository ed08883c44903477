#include "roster.h"

#include <stdlib.h>
#include <string.h>

#include "grid.h"

static void
admit(RpRun *run, RpActor *actor, RpOrigin origin)
{
  const RpActor *other = rp_grid_find_occupant(run, actor, rp_actor_get_cell(actor));
  int32_t cell;

  if (other != NULL && !actor->through) {
    cell = rp_grid_find_free_cell(run, actor);
    if (cell != RP_NONE) {
      rp_actor_set(run, actor, RP_CHANNEL_CELL, cell, origin);
      rp_actor_put_home(run, actor, origin);
    } else {
      rp_log_fault(run, RP_FAULT_NO_ROOM, actor, RP_NONE, origin);
    }
  }
  rp_grid_occupy(run, actor);
}

void
rp_roster_add(RpRun *run, RpActor *actor, RpOrigin origin)
{
  RpArray *roster = &run->rosters[actor->side];
  int32_t position = rp_array_find_after(roster, sizeof(int32_t), actor->position);
  int32_t *slot;

  if (rp_run_has_grid(run))
    admit(run, actor, origin);
  if (!rp_array_make_room(roster, sizeof(int32_t), &run->budget))
    return;
  slot = RP_AT(roster, int32_t, position);
  memmove(slot + 1, slot, (roster->end++ - position) * sizeof(int32_t));
  *slot = actor->position;
}

void
rp_roster_rebuild(RpRun *run)
{
  for (int side = 0; side < RP_N_SIDES; side++)
    rp_array_reset(&run->rosters[side]);
  for (int32_t i = 0; i < run->actors.end; i++) {
    const RpActor *actor = rp_run_get_actors(run)[i];

    if (rp_actor_is_fighting(actor, run->clock.now))
      (void)RP_APPEND(&run->rosters[actor->side], &run->budget, int32_t, i);
  }
}

static void
strike_off(RpRun *run, RpActor *actor)
{
  RpArray *roster = &run->rosters[actor->side];
  int32_t next = rp_array_find_after(roster, sizeof(int32_t), actor->position);

  rp_actor_leave_post(actor);
  if (rp_run_has_grid(run))
    rp_grid_vacate(run, actor);
  if (next > 0)
    memmove(RP_AT(roster, int32_t, next - 1), RP_AT(roster, int32_t, next),
            (roster->end-- - next) * sizeof(int32_t));
}

void
rp_actor_set_standing(RpRun *run, RpActor *actor, RpChannel channel, bool value, RpOrigin origin)
{
  bool was_fighting = rp_actor_is_fighting(actor, run->clock.now);

  rp_actor_set(run, actor, channel, value, origin);
  if (was_fighting && !value)
    strike_off(run, actor);
  else if (!was_fighting && rp_actor_is_fighting(actor, run->clock.now))
    rp_roster_add(run, actor, origin);
}

RpActor *
rp_actor_get_target(const RpRun *run, const RpActor *actor, int32_t beat)
{
  RpActor *chosen =
      rp_run_get_actor(run, (int32_t)rp_actor_get_held(actor, RP_CHANNEL_TARGET, beat));

  if (rp_actor_is_fighting(chosen, beat))
    return chosen;
  if (beat == run->clock.now)
    return rp_roster_get(run, rp_side_get_other(actor->side), 0);
  for (int32_t i = 0; i < run->actors.end; i++) {
    RpActor *other = rp_run_get_actors(run)[i];

    if (other->side != actor->side && rp_actor_is_fighting(other, beat))
      return other;
  }
  return NULL;
}

/* Measuring is dear, so one that is at least @best away across alone is not measured. */
static int64_t
rank_by_distance(const RpRun *run, const RpActor *actor, const RpActor *other, int64_t best)
{
  int32_t now = run->clock.now;

  if (!rp_run_has_grid(run) && (llabs(rp_actor_get(other, RP_CHANNEL_X, now) -
                                      rp_actor_get(actor, RP_CHANNEL_X, now)) >= best ||
                                llabs(rp_actor_get(other, RP_CHANNEL_Y, now) -
                                      rp_actor_get(actor, RP_CHANNEL_Y, now)) >= best))
    return best;
  return rp_actor_get_distance(run, actor, other, now);
}

static int64_t
rank(const RpRun *run, const RpActor *actor, const RpActor *other, RpPick pick, RpDice *dice,
     int64_t best)
{
  switch (pick) {
  case RP_PICK_FRONT:
  case RP_PICK_ROW:
    return (int64_t)rp_actor_get_home(run, other, run->clock.now).x *
           (other->side == RP_SIDE_LEFT ? -1 : 1);
  case RP_PICK_NEAREST:
    return rank_by_distance(run, actor, other, best);
  case RP_PICK_WEAKEST:
    return rp_actor_get_latest(other, RP_CHANNEL_HP);
  case RP_PICK_RANDOM:
    return rp_dice_roll(dice, 0, INT64_MAX);
  case RP_PICK_ALLY:
    return rp_multiply(rp_actor_get_latest(other, RP_CHANNEL_HP), 10000, NULL) /
           rp_max(1, rp_actor_get_latest(other, RP_CHANNEL_MAX_HP));
  default:
    return 0;
  }
}

int64_t
rp_pick_rank(const RpRun *run, RpPick pick, const RpActor *actor, const RpActor *other,
             RpDice *dice)
{
  return rank(run, actor, other, pick, dice, INT64_MAX);
}

static RpSide
get_side(RpPick pick, const RpActor *actor)
{
  return pick == RP_PICK_ALLY || pick == RP_PICK_ALLIES ? actor->side
                                                        : rp_side_get_other(actor->side);
}

bool
rp_pick_admits(const RpRun *run, RpPick pick, const RpActor *actor, const RpActor *other)
{
  if (pick == RP_PICK_SELF)
    return other == actor;
  if (pick == RP_PICK_FALLEN)
    return other->side == actor->side && rp_actor_get_latest(other, RP_CHANNEL_PRESENT) &&
           !rp_actor_get_latest(other, RP_CHANNEL_ALIVE);
  return other->side == get_side(pick, actor) && rp_actor_is_fighting(other, run->clock.now);
}

RpActor *
rp_actor_pick(const RpRun *run, RpActor *actor, RpPick pick, RpDice *dice)
{
  RpSide side = get_side(pick, actor);
  RpActor *best = NULL;
  int64_t best_rank = INT64_MAX;

  if (pick == RP_PICK_SELF)
    return actor;
  for (int32_t i = 0; i < rp_roster_count(run, side); i++) {
    RpActor *other = rp_roster_get(run, side, i);
    int64_t other_rank = rank(run, actor, other, pick, dice, best_rank);

    if (best == NULL || other_rank < best_rank) {
      best = other;
      best_rank = other_rank;
    }
  }
  return best;
}
