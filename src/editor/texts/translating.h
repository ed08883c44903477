/* The two ways in which a window gains a translation: an empty one, and a translator's file. */
#pragma once

#include "editor/session/session.h"

G_BEGIN_DECLS

/* Asks for a language, and adds it. */
void rp_translating_add(GtkWindow *window, RpSession *session);

/* Reads @file on a worker, commits it as one undo step, and says what has changed. */
void rp_translating_import(GtkWindow *window, RpSession *session, GFile *file);

G_END_DECLS
