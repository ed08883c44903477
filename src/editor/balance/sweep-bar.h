/* The row in which a designer chooses a sweep: whose stat, which, and over what range. */
#pragma once

#include <gtk/gtk.h>

#include "analysis/sweep.h"

G_BEGIN_DECLS

#define RP_TYPE_SWEEP_BAR (rp_sweep_bar_get_type())
G_DECLARE_FINAL_TYPE(RpSweepBar, rp_sweep_bar, RP, SWEEP_BAR, GtkBox)

/* The signal "changed" follows the designer's choices. */

/* Offers what @battle has in @root. The choices so far are kept where they still apply. */
void rp_sweep_bar_set_battle(RpSweepBar *self, RpNode *root, const char *battle);

/* Borrows the chosen sweep, whose strings are interned. Returns NULL if the battle has no cast. */
const RpSweep *rp_sweep_bar_get_sweep(RpSweepBar *self);

G_END_DECLS
