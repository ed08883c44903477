/* The moves that every project has without defining them. They are ordinary data. */
#pragma once

#include "model/tree/node.h"

G_BEGIN_DECLS

/* Borrows a map from name to move: attack, dash-strike, ranged-shot, area-spell, heal, revive,
 * summon, walk and more. A project's move of the same name hides one of these. */
RpNode *rp_built_in_moves_get(void);

/* The expression that automatic turns take for the amount of a move that gives none. */
const char *rp_built_in_moves_get_amount(gboolean heals);

G_END_DECLS
