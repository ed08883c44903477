/* What an actor may do with its turn, and what its turn rules make of that. */
#pragma once

#include "../state/actor.h"

/* The rules of @actor, and in @count how many. One without any has a plain attack. */
const RpRuleRecord *rp_tactics_get_rules(const RpRun *run, const RpActor *actor, int32_t *count);

/* Whether the actor whose turn it is may play @cmd, whoever the target. If not, says why in
 * @option. */
bool rp_tactics_allow(const RpRun *run, int32_t cmd, RpOptionView *option);

/* Has the actor whose turn it is play @rule at @target, because of the event @cause. Returns
 * whether that queued a command. */
bool rp_tactics_use(RpRun *run, const RpRuleRecord *rule, RpActor *target, int32_t cause);

/* Has the rules take the turn. Returns whether that queued a command. */
bool rp_tactics_take_turn(RpRun *run);

/* Logs what became of the move @cmd in this turn. Returns the event to fill in, or NULL. */
RpEvent *rp_tactics_log(RpRun *run, int32_t cmd, RpVerdict verdict, const RpActor *target);
