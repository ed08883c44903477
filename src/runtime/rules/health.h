/* The rules of health, stats, death and presence. Each call makes an RpChange, or none if
 * the actor is not in a state for it, as far as its scope can see. */
#pragma once

#include "../state/scope.h"

/* The health that @hit's amount leaves of @hp. */
int64_t rp_health_predict(int64_t hp, int64_t max_hp, RpHit hit);

/* Lands @hit on @actor. One that is left at 0 joins the scope's dying, and a dead one that is said
 * to have health comes back. @landing is as in RpChange. */
void rp_health_apply(RpRun *run, RpScope *scope, RpActor *actor, RpHit hit, int32_t landing,
                     RpOrigin origin);

/* Lets the scope's dying die. Unless it is @ending, those with results still to land go on
 * waiting. */
void rp_health_reap(RpRun *run, RpScope *scope, bool ending);

/* Brings a dead @actor back with @hp. */
void rp_health_revive(RpRun *run, const RpScope *scope, RpActor *actor, int64_t hp,
                      RpOrigin origin);

/* Adds to a stat, keeping health within its bounds. It knows nothing of statuses: see
 * rp_stat_set(). */
void rp_stat_add(RpRun *run, RpScope *scope, RpActor *actor, int32_t stat, int64_t rise,
                 RpOrigin origin);

/* Brings @actor onto the stage, or takes it off. */
void rp_presence_set(RpRun *run, const RpScope *scope, RpActor *actor, bool present,
                     RpOrigin origin);

/* The same, outside any list of steps. */
void rp_presence_set_at_once(RpRun *run, RpActor *actor, bool present, RpOrigin origin);
