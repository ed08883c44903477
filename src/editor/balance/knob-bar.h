/* The row in which a designer chooses the number to turn, its range, and for solving, the goal. */
#pragma once

#include <gtk/gtk.h>

#include "analysis/balance/solver.h"

G_BEGIN_DECLS

#define RP_TYPE_KNOB_BAR (rp_knob_bar_get_type())
G_DECLARE_FINAL_TYPE(RpKnobBar, rp_knob_bar, RP, KNOB_BAR, GtkBox)

/* The signal "changed" follows the designer's choices. */

/* Offers what @battle, which has a cast, has in @root: to sweep, or else to solve. The choices so
 * far are kept where they still apply. */
void rp_knob_bar_set_battle(RpKnobBar *self, RpNode *root, const char *battle, gboolean solves);

RpKnobRange rp_knob_bar_get_range(RpKnobBar *self);
RpGoal rp_knob_bar_get_goal(RpKnobBar *self);

G_END_DECLS
