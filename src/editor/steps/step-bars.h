/* The bars of a step table: a ruler and a bar for each step, laid over its last column.
 *
 * They show one pass through the table's list, in whatever the player plays. Their actions are in
 * the table's group "bars". */
#pragma once

#include "analysis/timing/bars.h"
#include "editor/table/table.h"
#include "editor/timeline/axis.h"
#include "editor/widgets/shortcuts.h"

G_BEGIN_DECLS

#define RP_TYPE_STEP_BARS (rp_step_bars_get_type())
G_DECLARE_FINAL_TYPE(RpStepBars, rp_step_bars, RP, STEP_BARS, GtkWidget)

extern const RpShortcut rp_step_bars_shortcuts[];

/* Gives @table, which has no rows yet, its bars and their tools. */
void rp_step_bars_attach(RpTable *table);
/* Borrows the bars of @table. */
RpStepBars *rp_step_bars_get(RpTable *table);

/* The RpCalledSteps of a row that exists, one for each of its lines. */
GArray *rp_step_bars_list_lines(RpStepBars *self, guint row);
gboolean rp_step_bars_is_unfolded(RpStepBars *self, guint row);

RpAxis rp_step_bars_get_axis(RpStepBars *self);
/* Borrows the pass on show, or returns NULL if the list is not played. */
const RpPass *rp_step_bars_get_pass(RpStepBars *self);

G_END_DECLS
