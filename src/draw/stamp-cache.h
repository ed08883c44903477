/* A cache of stamps, which is bounded by their bytes. */
#pragma once

#include "draw/stamp.h"

G_BEGIN_DECLS

typedef struct RpStampCache RpStampCache;

/* Makes a cache that drops the least recently used stamps once it holds @max_bytes. */
RpStampCache *rp_stamp_cache_new(gsize max_bytes);
void rp_stamp_cache_free(RpStampCache *cache);

/* Borrows the stamp for @scale whose key is given by @format, until the next call. If its surface
 * is NULL it is new, and the caller renders it. */
RpStamp *rp_stamp_cache_get(RpStampCache *cache, double scale, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* From now on, a stamp that could not be rendered within @budget microseconds of now gives way to
 * the same one at another scale, if there is one. The first stamp is rendered whatever it costs, so
 * that hurried pictures become sharp in the end; but if @is_zooming, only once its scale is far
 * off. */
void rp_stamp_cache_begin_hurry(RpStampCache *cache, gint64 budget, gboolean is_zooming);
/* Ends that, and returns whether any stamp gave way. */
gboolean rp_stamp_cache_end_hurry(RpStampCache *cache);

/* About how much memory the stamps take, without the one last returned. */
gsize rp_stamp_cache_get_size(const RpStampCache *cache);

G_END_DECLS
