/* The bar under the stage while a side is played by hand: whose turn it is, and its moves. */
#pragma once

#include "editor/session/session.h"

G_BEGIN_DECLS

#define RP_TYPE_HAND_BAR (rp_hand_bar_get_type())
G_DECLARE_FINAL_TYPE(RpHandBar, rp_hand_bar, RP, HAND_BAR, GtkBox)

/* @stage is redrawn for the hand, and given its keys. It must live as long as the bar. */
GtkWidget *rp_hand_bar_new(RpSession *session, GtkWidget *stage);

G_END_DECLS
