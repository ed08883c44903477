/* The bar above the canvas that names the scratch being played, with the way back to the battle.
 * For a rehearsal it also has the pickers, and the menu of what to compare with. */
#pragma once

#include "editor/session/session.h"

G_BEGIN_DECLS

#define RP_TYPE_SCRATCH_BAR (rp_scratch_bar_get_type())
G_DECLARE_FINAL_TYPE(RpScratchBar, rp_scratch_bar, RP, SCRATCH_BAR, GtkBox)

GtkWidget *rp_scratch_bar_new(RpSession *session);

G_END_DECLS
