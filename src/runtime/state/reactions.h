/* Reactions: the triggers that events have set off, until each has its turn.
 *
 * An event is noted as it is settled, so no duration changes their order. What a reaction sets off
 * comes before the reactions that were already waiting. */
#pragma once

#include "actor.h"

/* A trigger that has been set off, a move that a step has queued, or a signal of a moment. */
typedef struct {
  RpTriggerRecord trigger; /* that of a step has no event */
  RpOrigin origin; /* what caused it, with the trigger's row or the step; a signal has none */
  RpActor *actor;
  RpActor *attacker, *victim;   /* of the event; either may be NULL */
  const RpStatusRecord *status; /* whose trigger it is; NULL for the character's */
  int64_t dealt;
  int32_t depth; /* how many reactions led to it */
} RpReaction;

static inline bool
rp_reactions_listen_for(const RpRun *run, RpWord event)
{
  return (run->reactions.words & RP_WORD_BIT(event)) != 0;
}

/* Adds a copy of @reaction to one of the run's lists of them. */
void rp_reactions_append(RpRun *run, RpArray *list, const RpReaction *reaction);

/* Notes the triggers that @actor has for @event. Returns whether it has any. */
bool rp_reactions_note(RpRun *run, RpWord event, RpActor *actor, RpActor *attacker, RpActor *victim,
                       RpOrigin origin);

/* Notes that @actor has lost @amount of health to @source, which may be NULL. The blows of one
 * command add up to one event. */
void rp_reactions_note_damage(RpRun *run, RpActor *actor, RpActor *source, int64_t amount,
                              RpOrigin origin);

/* Notes that @actor has died by @source, which may be NULL. */
void rp_reactions_note_death(RpRun *run, RpActor *actor, RpActor *source, RpOrigin origin);

/* Notes a move for @actor to play that no trigger asks for. @event may be RP_NONE. */
void rp_reactions_note_move(RpRun *run, RpActor *actor, int32_t event, int32_t cmd, RpPick pick,
                            RpOrigin origin);

/* Notes who gave @actor the status with @stat. One that it gives itself in its own turn is spared
 * as that turn ends. */
void rp_reactions_note_giver(RpRun *run, const RpActor *actor, int32_t stat, const RpActor *giver);

/* Whether the status with @stat is spared in this turn. */
bool rp_reactions_spare(const RpRun *run, int32_t stat);

/* Takes the next reaction, and cuts the chain back to those that led to it. Returns false if none
 * is left. */
bool rp_reactions_take(RpRun *run, RpReaction *reaction);

/* The earliest command that a reaction may still read, or INT32_MAX. */
int32_t rp_reactions_find_oldest_command(const RpReactions *reactions);

void rp_reactions_reset(RpReactions *reactions);
void rp_reactions_clear(RpReactions *reactions);
