/* Encodes PNG files on every core, and hands them on in the order in which they were given. */
#pragma once

#include "export/raster.h"

G_BEGIN_DECLS

typedef struct RpPngQueue RpPngQueue;

/* Receives a finished file, on the thread that uses the queue. */
typedef gboolean (*RpPngSink)(gpointer user_data, const char *name, GBytes *contents,
                              GError **error);

RpPngQueue *rp_png_queue_new(RpPngSink sink, gpointer user_data);
/* Drops what has not been handed on. */
void rp_png_queue_free(RpPngQueue *queue);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RpPngQueue, rp_png_queue_free)

/* Queues a copy of @raster. To bound the memory that waits, this may first hand earlier files on,
 * and it fails if one of those does. */
gboolean rp_png_queue_add(RpPngQueue *queue, const char *name, const RpRaster *raster,
                          GError **error);

/* Waits for the rest, and hands them on. */
gboolean rp_png_queue_finish(RpPngQueue *queue, GError **error);

G_END_DECLS
