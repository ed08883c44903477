/* Merging three versions of a project file, whatever state they are in. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Returns the merged file. An empty @base means that both sides added it. A @base with conflict
 * marks, as git makes from two ancestors that disagree, stands for both of them.
 *
 * A message is added to @conflicts, which owns it, for each thing that cannot be merged. The result
 * has conflict marks if there are any. */
GBytes *rp_merge_versions(GBytes *base, GBytes *ours, GBytes *theirs, GPtrArray *conflicts);

G_END_DECLS
