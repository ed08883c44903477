/* The "play" actions, which start, stop and step the playhead. */
#pragma once

#include "editor/session/session.h"

G_BEGIN_DECLS

/* Makes the actions for @player, which must outlive their use. */
GSimpleActionGroup *rp_play_actions_new(RpPlayer *player);

G_END_DECLS
