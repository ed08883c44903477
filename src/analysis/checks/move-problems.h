/* The faults of a move that show in rehearsal: from both sides, with one target and several, and
 * with every outcome. */
#pragma once

#include "analysis/surveys/move-uses.h"
#include "compile/problem.h"

G_BEGIN_DECLS

/* Appends the problems of the project's move called @name: a result that no step lands, a clip or a
 * marker that one of its performers lacks, an effect off the stage, and an actor or the camera left
 * otherwise than it was. Each is reported once, for the first situation that shows it. */
void rp_move_problems_find(RpNode *root, const char *name, const RpMoveUses *uses,
                           GPtrArray *problems);

G_END_DECLS
