/* Three-way merging of projects, by the field tables and not by lines.
 *
 * Named things merge by name, records by key, and lists row by row. What one side renames is
 * renamed for the other too. */
#pragma once

#include "model/node.h"

G_BEGIN_DECLS

/* Returns @ours with the changes that lead from @base, which may be NULL, to @theirs. Where both
 * changed one thing differently ours stays, and its path is added to @conflicts, which owns it. */
RpNode *rp_merge(RpNode *base, RpNode *ours, RpNode *theirs, GPtrArray *conflicts);

/* Does the same, and returns the file's contents, with git's marks around each conflict. */
GBytes *rp_merge_to_bytes(RpNode *base, RpNode *ours, RpNode *theirs, GPtrArray *conflicts);

G_END_DECLS
