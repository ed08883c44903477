/* The reels of a session. One worker paints them, in the order in which they are first asked for.
 */
#pragma once

#include "editor/previews/reel.h"
#include "editor/session/session.h"

G_BEGIN_DECLS

#define RP_TYPE_REEL_CACHE (rp_reel_cache_get_type())
G_DECLARE_FINAL_TYPE(RpReelCache, rp_reel_cache, RP, REEL_CACHE, GObject)

/* The signal "changed" says that it is time to ask again: a reel is ready, or the art has changed.
 */

/* Borrows the cache of @session. */
RpReelCache *rp_reel_cache_get(RpSession *session);

/* Borrows what rp_reel_paint() gives, or returns NULL until that is ready. */
GArray *rp_reel_cache_find(RpReelCache *self, RpMotif motif, int size, gboolean plays);

G_END_DECLS
