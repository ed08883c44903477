/* The edits that are particular to a battle's commands. Each returns a new node. */
#pragma once

#include "model/tree/node.h"
#include "runtime/riposte.h"

G_BEGIN_DECLS

/* A likely command for @position in @battle's list: the next living actor in the cast repeats its
 * last blow, at an enemy who still stands. @run, which may be NULL, tells who is alive. */
RpNode *rp_command_suggest(const RpNode *battle, guint position, const RpRun *run);

/* @command with a result of its own for each of its targets. */
RpNode *rp_command_split(RpNode *command);

/* @command with its attacker and its target the other way round, if it has one target. */
RpNode *rp_command_swap(RpNode *command);

/* The commands of @first and then those of @second. Either list may be NULL. */
RpNode *rp_commands_join(RpNode *first, const RpNode *second);

/* @battle with the @generated commands appended to its own, and without automatic turns. */
RpNode *rp_battle_freeze(RpNode *battle, RpNode *generated);

G_END_DECLS
