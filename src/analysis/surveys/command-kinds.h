/* The few kinds of command in a long list, which is all that a survey of a project has to read. */
#pragma once

#include "model/tree/node.h"

G_BEGIN_DECLS

/* Borrows a list with the first command of @battle for each combination of attacker, move, event,
 * healing, stats, statuses and keys of its own. It is kept with the commands, so only a list that
 * was edited is read again. */
RpNode *rp_battle_get_command_kinds(RpNode *battle);

/* Whether @command heals its first target. */
gboolean rp_command_heals(const RpNode *command);

G_END_DECLS
