/* Triggers in automatic turns: announcing the moments, and turning reactions into ordinary
 * commands.
 *
 * Stored and pushed commands set nothing off. Whatever a moment does is a command too, even
 * counting statuses down and telling a machine, so the commands alone play the same fight. */
#pragma once

#include "../state/run.h"

/* Has events set triggers off from now on. */
void rp_triggers_begin(RpRun *run);

/* Announces the battle's start to those who have come on since it was last called. Returns whether
 * anything answers. */
bool rp_triggers_greet(RpRun *run);

/* Announces the start or the end of a round to all who fight. */
void rp_triggers_announce_round(RpRun *run, RpWord moment);

/* Announces the start or the end of the turn of @actor. The end also counts its statuses down. */
void rp_triggers_announce_turn(RpRun *run, RpWord moment, RpActor *actor);

/* Announces the battle's end, and then who has won and who has lost. */
void rp_triggers_announce_end(RpRun *run, RpOutcome outcome);

/* Queues the next reaction that fires. Returns false if none is left; or true if it has stopped the
 * run, at a chain that never ends. */
bool rp_triggers_push_next(RpRun *run);

static inline bool
rp_triggers_are_due(const RpRun *run)
{
  return (run->reactions.noted.end | run->reactions.waiting.end | run->reactions.chain.end) != 0;
}
