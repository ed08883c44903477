/* The tab of an arena: formations and their slots, or else the brushes, size and rules of its
 * grid. */
#pragma once

#include "editor/session/session.h"

G_BEGIN_DECLS

#define RP_TYPE_ARENA_PANE (rp_arena_pane_get_type())
G_DECLARE_FINAL_TYPE(RpArenaPane, rp_arena_pane, RP, ARENA_PANE, GtkBox)

GtkWidget *rp_arena_pane_new(RpSession *session);

G_END_DECLS
