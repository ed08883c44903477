/* What statuses forbid in an automatic turn. */
#pragma once

#include "../state/actor.h"

/* Whether a status makes @actor lose its turn, which is then logged. */
bool rp_restraints_skip_turn(RpRun *run, const RpActor *actor);

/* The name of a status that bars @actor from the string @cmd, or RP_NONE. */
int32_t rp_restraints_find_bar(const RpRun *run, const RpActor *actor, int32_t cmd);

/* Whom @actor must aim at in place of @pick. NULL if it is free, or if the dice will decide. Only a
 * pick of one enemy is ever forced. */
RpActor *rp_restraints_find_target(const RpRun *run, const RpActor *actor, RpPick pick);

/* Whom a move lands on that @actor has aimed at @chosen by @pick. A forced target is logged as
 * coming from the event @cause. */
RpActor *rp_restraints_aim(RpRun *run, const RpActor *actor, RpPick pick, RpActor *chosen,
                           int32_t cause);
