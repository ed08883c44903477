/* The line below the canvas: which battle plays, which actor is watched, and that actor's clip,
 * frame, state and health at the playhead. Each of these leads to its cause. */
#pragma once

#include "editor/session/session.h"

G_BEGIN_DECLS

#define RP_TYPE_WATCH_BAR (rp_watch_bar_get_type())
G_DECLARE_FINAL_TYPE(RpWatchBar, rp_watch_bar, RP, WATCH_BAR, GtkBox)

/* Makes the bar follow @session. Call it once. */
void rp_watch_bar_set_session(RpWatchBar *self, RpSession *session);

G_END_DECLS
