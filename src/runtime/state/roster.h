/* Who is fighting on each side, and choosing among them. */
#pragma once

#include "actor.h"

static inline RpSide
rp_side_get_other(RpSide side)
{
  return side == RP_SIDE_LEFT ? RP_SIDE_RIGHT : RP_SIDE_LEFT;
}

/* How many of @side are alive and on the stage now. */
static inline int32_t
rp_roster_count(const RpRun *run, RpSide side)
{
  return run->rosters[side].end;
}

/* One of those, in the order that they joined; or NULL past the last. */
static inline RpActor *
rp_roster_get(const RpRun *run, RpSide side, int32_t position)
{
  return position < rp_roster_count(run, side)
             ? rp_run_get_actors(run)[*RP_AT(&run->rosters[side], int32_t, position)]
             : NULL;
}

/* Counts @actor, which has begun to fight, in. On a grid it takes the nearest free cell. */
void rp_roster_add(RpRun *run, RpActor *actor, RpOrigin origin);

/* Lists those who are fighting anew, once positions have changed. */
void rp_roster_rebuild(RpRun *run);

/* Sets RP_CHANNEL_ALIVE or RP_CHANNEL_PRESENT, and keeps the roster and the grid in step. */
void rp_actor_set_standing(RpRun *run, RpActor *actor, RpChannel channel, bool value,
                           RpOrigin origin);

/* Whom its machine means by "target", or NULL. */
RpActor *rp_actor_get_target(const RpRun *run, const RpActor *actor, int32_t beat);

/* The fighting actor that suits @pick best for @actor, or NULL. Of a group it gives the first. */
RpActor *rp_actor_pick(const RpRun *run, RpActor *actor, RpPick pick, RpDice *dice);

/* Whether @pick could ever give @other for @actor, as things stand. */
bool rp_pick_admits(const RpRun *run, RpPick pick, const RpActor *actor, const RpActor *other);

/* How well such an @other suits @pick. The lowest rank wins, and of equals the first. */
int64_t rp_pick_rank(const RpRun *run, RpPick pick, const RpActor *actor, const RpActor *other,
                     RpDice *dice);
