/* Which steps of a list are running at some moment of a battle. */
#pragma once

#include <gtk/gtk.h>

#include "analysis/playback.h"

G_BEGIN_DECLS

/* The rows of the list at @list_path that run at @tick, for any actor. The caller owns the set. */
GtkBitset *rp_running_steps_find(const RpPlayback *playback, int tick, const char *list_path);

G_END_DECLS
