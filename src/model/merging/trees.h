/* Three-way merging of projects, by the field tables and not by lines.
 *
 * Named things merge by name, records by key, and lists row by row. What one side renames is
 * renamed for the other too. */
#pragma once

#include "model/tree/node.h"

G_BEGIN_DECLS

typedef enum {
  RP_PREFER_OURS,
  RP_PREFER_THEIRS,
} RpPreference;

/* Returns a root with the changes that lead from @base, which may be NULL, to @ours and to @theirs.
 * Where they conflict the preferred side's stays, and the path is added to @conflicts, which owns
 * it and may be NULL. */
RpNode *rp_merge_trees(RpNode *base, RpNode *ours, RpNode *theirs, RpPreference preference,
                       GPtrArray *conflicts);

G_END_DECLS
