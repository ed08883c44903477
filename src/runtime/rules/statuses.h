/* The rules of statuses: their stacks and turns, the stats that they modify, and the blows that
 * they meet. All that a status counts is a stat of its bearer, so it is settled and shown as any
 * other is. */
#pragma once

#include "../state/scope.h"

/* Whom a change to statuses is for, and what makes it. */
typedef struct {
  RpRun *run;
  RpScope *scope;
  RpActor *actor;
  RpOrigin origin;
} RpBearer;

/* Completes the initial values of @actor with what follows from the statuses among them. */
void rp_statuses_prepare(const RpRun *run, RpActor *actor);

/* Gives @stacks of the status with the string @name, and starts its @turns anew. With RP_NONE those
 * are its own. The dead get none that lasts for turns. */
void rp_status_give(const RpBearer *bearer, int32_t name, int64_t stacks, int32_t turns);

/* Takes @stacks of that status, which ends with the last. */
void rp_status_take(const RpBearer *bearer, int32_t name, int64_t stacks);

/* Tells the log that the actor, if it lives, does not get that status. */
void rp_status_resist(const RpBearer *bearer, int32_t name);

/* Leaves as much of a status as is @stated. */
void rp_status_state(const RpBearer *bearer, const RpStatusCounts *stated);

/* Ends at @most statuses of the @group, which is a string, or RP_NONE for all. */
void rp_statuses_cleanse(const RpBearer *bearer, int32_t group, int32_t most);

/* Ends the statuses that last for turns. */
void rp_statuses_end_timed(const RpBearer *bearer);

/* Lands @hit as rp_health_apply() does, after statuses have absorbed what they can. Those that end
 * when hit then do. A server's numbers are final, so statuses leave them alone. */
void rp_statuses_meet_hit(const RpBearer *bearer, RpHit hit, int32_t landing);

/* Sets a stat. Of one that statuses modify, that is the base. */
void rp_stat_set(const RpBearer *bearer, int32_t stat, int64_t value);

/* Likewise adds @amount to it. */
void rp_stat_raise(const RpBearer *bearer, int32_t stat, int64_t amount);

/* The stat that rp_stat_set() writes to for @stat. */
static inline int32_t
rp_stat_get_base(const RpProgram *program, int32_t stat)
{
  int32_t base = rp_program_get_stat_meaning(program, stat)->base;

  return base != RP_NONE ? base : stat;
}

/* Who last gave @status to @actor, or NULL. Only a status that has a use for it remembers. */
static inline RpActor *
rp_status_get_giver(const RpRun *run, const RpStatusRecord *status, const RpActor *actor)
{
  return rp_run_get_actor(
      run, rp_clamp(rp_actor_get_settled_stat(actor, status->giver_stat), 0, INT32_MAX) - 1);
}
