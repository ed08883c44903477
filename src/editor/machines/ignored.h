/* How often a battle runs into each hole of a machine: an event that a state has no row for. */
#pragma once

#include "analysis/playback.h"

G_BEGIN_DECLS

/* Counts over all actors of @playback that run @machine. The caller owns the table. */
GHashTable *rp_ignored_count(const RpPlayback *playback, const char *machine);

/* Reads such a table. */
guint rp_ignored_get_count(GHashTable *counts, const char *state, const char *event);

G_END_DECLS
