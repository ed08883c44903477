/* The faults of a move that show in rehearsal: from both sides, with one target and several, and
 * with every outcome. */
#pragma once

#include "analysis/move-uses.h"
#include "compile/problem.h"

G_BEGIN_DECLS

/* Appends the problems of the project's move called @name: a result that no step lands, a clip that
 * one of its performers lacks, and an actor left invisible, off stage, away from home or facing
 * backward. Each is reported once, for the first situation that shows it. */
void rp_move_problems_find(RpNode *root, const char *name, const RpMoveUses *uses,
                           GPtrArray *problems);

G_END_DECLS
