/* Changes to the cast while a battle goes on: joining, and leaving for good.
 *
 * A command finds its actors as it is pushed, so a name changes hands then, in the order of the
 * queue. The stage follows when the command plays. */
#pragma once

#include "../state/queue.h"

/* Has the attacker of @command, which is starting, join if it is to. Refuses the command if it
 * names one that has left since it was pushed. */
void rp_turnover_prepare(RpRun *run, RpQueued *command, RpOrigin origin);

/* Has @actor leave for good, unless it has. */
void rp_turnover_dismiss(RpRun *run, RpActor *actor, RpOrigin origin);
