/* Making an ordinary command of a move that automatic turns have decided on: aiming it, and rolling
 * its hits. */
#pragma once

#include "../rules/evaluate.h"

typedef struct {
  RpActor *actor;
  int32_t cmd; /* a string */
  RpPick pick;
  RpActor *first; /* its target, or one of a group of them; or NULL for none */
  int32_t cause;  /* the event that led to it, or RP_NONE */
  const RpValue *values;
  int32_t n_values;
  bool is_turn; /* the actor pays the move's cost, and has its gain */
  const char *reacts_to;
  const RpContext *context; /* what its hits are rolled in; the usual one if NULL */
} RpAction;

/* What automatic turns evaluate in. @target may be NULL. */
static inline RpContext
rp_action_get_context(RpRun *run, const RpActor *self, const RpActor *target)
{
  RpContext context = rp_context_new(run, self, RP_NO_ORIGIN);

  context.target = target;
  context.dice = &run->turns.dice;
  return context;
}

/* Whom @actor aims at by @pick, or NULL. Unless @prefer is RP_NONE, that is among those for whom
 * this expression is highest. A run that gives reasons logs each value as coming from @cause. */
RpActor *rp_action_aim(RpRun *run, RpActor *actor, RpPick pick, int32_t prefer, int32_t cause);

/* Queues @action. Returns false if it has no move, or the run no memory. */
bool rp_action_push(RpRun *run, const RpAction *action);

/* Queues @command as one that the run has generated because of the event @cause, with the round
 * and the turn order filled in. */
bool rp_action_push_command(RpRun *run, RpCommand *command, int32_t cause);
