/* Warnings that a designer has dismissed.
 *
 * A dismissal is written into the record that the warning is about, so it follows that record
 * through renames, moves, copies and merges. It is the warning's code and the rest of its path, as
 * in "$dismissed": ["unknown-stat/amount"]. */
#pragma once

#include "compile/problem.h"
#include "model/tree/node.h"

G_BEGIN_DECLS

/* Returns a new root in which @warning is dismissed, or no longer is. */
RpNode *rp_dismissals_set(RpNode *root, const RpProblem *warning, gboolean is_dismissed);

/* Moves the warnings that @root dismisses from @problems to a new list. */
GPtrArray *rp_dismissals_sift(RpNode *root, GPtrArray *problems);

G_END_DECLS
