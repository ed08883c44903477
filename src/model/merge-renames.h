/* Telling a rename from a deletion and an addition, ahead of a merge. Only merge.c includes
 * this. */
#pragma once

#include "model/node.h"

G_BEGIN_DECLS

/* Replaces the caller's own @base and @other with roots that have the renames which lead from @base
 * to @side.
 *
 * A thing counts as renamed if it is gone, just one new thing beside it is equal to it, and the
 * project used the old name and now uses the new one instead. */
void rp_merge_follow_renames(RpNode **base, RpNode *side, RpNode **other);

G_END_DECLS
