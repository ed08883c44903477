/* A window's "sprites" actions: adding clips, and finding files that have moved. */
#pragma once

#include "editor/session/session.h"

G_BEGIN_DECLS

void rp_sprite_actions_attach(GtkWindow *window, RpSession *session);

G_END_DECLS
