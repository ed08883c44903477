/* Importing a sprite again, as a step that can be undone, when its art is saved with other frames,
 * tags or times. */
#pragma once

#include "editor/session/session.h"

G_BEGIN_DECLS

/* Does so from now on, for as long as @owner lives. */
void rp_art_follower_attach(GObject *owner, RpSession *session);

G_END_DECLS
