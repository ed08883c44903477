/* Lining up two sequences at the least cost, and telling which pairs are beyond doubt. */
#pragma once

#include "model/merging/diff.h"

G_BEGIN_DECLS

/* What it costs to delete or insert one item. */
#define RP_ALIGNMENT_STEP 4
/* The cost of a pair that cannot be, and the partner of an item that has none. */
#define RP_UNPAIRED (-1)

/* What it costs to turn one item into another: 0 if they are equal, and otherwise at least a step,
 * or RP_UNPAIRED. */
typedef int (*RpPairCostFunc)(guint old_index, guint new_index, gpointer user_data);

/* Sets @partners, by old index, for the items of @stretch that every cheapest alignment pairs in
 * the same way. The others are left alone, as all are if it would take millions of trials.
 *
 * @n_surplus of the old items are known to have no equal to pair with. */
void rp_align(RpHunk stretch, guint n_surplus, RpPairCostFunc cost, gpointer user_data,
              int *partners);

G_END_DECLS
