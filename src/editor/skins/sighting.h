/* Taking the sample fight to a moment at which an element of its skin can be seen. */
#pragma once

#include "editor/session/session.h"

G_BEGIN_DECLS

/* Pauses where the element at @path shows, if it ever does. Returns false if that has to be tried
 * again once the player has its next playback. */
gboolean rp_sighting_seek(RpSession *session, const char *path);

G_END_DECLS
