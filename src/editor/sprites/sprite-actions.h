/* A window's "sprites" actions: importing art, adding clips, and finding files that have moved. */
#pragma once

#include "editor/session/session.h"

G_BEGIN_DECLS

/* The two functions of the RpFeature. */
void rp_sprite_actions_attach(GtkWindow *window, RpSession *session);
gboolean rp_sprite_actions_drop(GtkWindow *window, RpSession *session, GSList *files);

G_END_DECLS
