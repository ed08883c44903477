/* Who takes part in matchups, and the battle in which two of them meet.
 *
 * Entrants are a map from each one's name to its cast. */
#pragma once

#include "model/tree/node.h"

G_BEGIN_DECLS

/* Returns each character in @folder or below it, alone. "" means all. */
RpNode *rp_entrants_list_characters(RpNode *root, const char *folder);
/* Returns the sides of all battles, each once. */
RpNode *rp_entrants_list_teams(RpNode *root);

/* Returns @root with the casts @left and @right in @battle, in automatic turns. Of that battle, if
 * there is one, only the arena, looks, seed, order of turns and limits stay. */
RpNode *rp_entrants_stage(RpNode *root, const char *battle, RpNode *left, RpNode *right);

G_END_DECLS
