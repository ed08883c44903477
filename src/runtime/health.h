/* Changing health, stats and statuses, and the deaths that follow. */
#pragma once

#include "scope.h"

/* The health that @hit's amount leaves of @hp. */
int64_t rp_health_predict(int64_t hp, int64_t max_hp, RpHit hit);

/* Lands @hit on @actor. One that is left at 0 dies when @scope next settles. */
void rp_health_apply(RpRun *run, RpScope *scope, RpActor *actor, RpHit hit, RpOrigin origin);

/* Lets the actors die that @scope has left at 0. Unless it is @ending, those with results still to
 * land go on waiting. */
void rp_health_settle(RpRun *run, RpScope *scope, bool ending);

/* Brings a dead @actor back with @hp. */
void rp_health_revive(RpRun *run, RpActor *actor, int64_t hp, RpOrigin origin);

/* Sets a stat, keeping health within its bounds. */
void rp_stat_set(RpRun *run, RpScope *scope, RpActor *actor, int32_t stat, int64_t value,
                 RpOrigin origin);

/* Turns the status with the string @name on or off. */
void rp_status_set(RpRun *run, RpActor *actor, int32_t name, bool on, RpOrigin origin);
