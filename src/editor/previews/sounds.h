/* The sounds that a project could play, and listening to one of them. */
#pragma once

#include "editor/session/session.h"

G_BEGIN_DECLS

/* The sorted paths of the sounds that @root uses, and of those near the top of its @folder, unless
 * that is NULL. It blocks. */
GStrv rp_sounds_list(RpNode *root, GFile *folder);

/* Plays the sound at @path of @session once, in place of the last. NULL only stops that. */
void rp_sounds_audition(RpSession *session, const char *path);

G_END_DECLS
