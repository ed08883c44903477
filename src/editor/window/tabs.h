/* The tabs below the stage: those of the open thing, and those of the run.
 *
 * A pane is made when its tab first comes forward. The tabs of the open thing follow the selection,
 * but a tab of the run stays in front, since clicks in it select things too. */
#pragma once

#include "editor/pane.h"

G_BEGIN_DECLS

#define RP_TYPE_TABS (rp_tabs_get_type())
G_DECLARE_FINAL_TYPE(RpTabs, rp_tabs, RP, TABS, GtkBox)

RpTabs *rp_tabs_new(RpSession *session);

/* Brings forward the pane called @name and borrows its widget; NULL if it is not on offer. */
GtkWidget *rp_tabs_show(RpTabs *self, const char *name);
/* Brings forward the open thing's tab for the selection, if it has any. */
void rp_tabs_reveal(RpTabs *self);
/* Brings forward the next tab on offer, or the one before if @direction is negative. */
void rp_tabs_cycle(RpTabs *self, int direction);
/* Has its button offer the way back while the tabs fill the window. */
void rp_tabs_set_filling(RpTabs *self, gboolean fills);

G_END_DECLS
