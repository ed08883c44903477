/* What becomes of the names that one side of a merge has given up. */
#pragma once

#include "model/tree/node.h"

G_BEGIN_DECLS

/* Replaces the caller's own three roots with ones that have the renames of both sides.
 *
 * A thing counts as renamed if it is gone, just one new thing beside it is equal to it, and the
 * project used the old name and now uses the new one instead.
 *
 * A thing that one side has deleted and the other uses anew becomes a null in @base. The other side
 * then seems to have changed it, which is a conflict. */
void rp_merge_reconcile_names(RpNode **base, RpNode **ours, RpNode **theirs);

G_END_DECLS
