/* Landing a command's results. The command says how much, and the move's damage steps say when. */
#pragma once

#include "../state/queue.h"
#include "statuses.h"

/* Works out how many damage steps will share each result of a command that is starting. */
void rp_landings_prepare(RpRun *run, RpQueued *command, RpOrigin origin);

/* Notes what a command's results came to, now that all of it is settled. */
void rp_landings_conclude(RpRun *run, RpQueued *command);

/* Takes what @command pays from its attacker. */
void rp_landings_pay(RpRun *run, RpScope *scope, const RpQueued *command);

/* Lands one damage step's @share of the results for @actor. */
void rp_landings_strike(RpRun *run, RpScope *scope, RpActor *actor, int32_t share, RpOrigin origin);

/* Lands whatever is left of the results, as the move of @scope ends. */
void rp_landings_finish(RpRun *run, RpScope *scope);

/* Takes the health that the results would give a dead @actor, for a revival; or 0 if they give
 * none. */
int64_t rp_landings_take_healing(RpRun *run, RpScope *scope, const RpActor *actor, RpOrigin origin);

/* If the bearer's command states how much it leaves of the status with the string @name, lands that
 * and returns true. */
bool rp_landings_state_status(const RpBearer *bearer, int32_t name);
