/* The rasterizer: fills a picture's triangles in order, on all processors and with no need of a
 * graphics card. */
#pragma once

#include "art/raster/triangle.h"

G_BEGIN_DECLS

typedef struct RpRasterizer RpRasterizer;

RpRasterizer *rp_rasterizer_new(void);
void rp_rasterizer_free(RpRasterizer *rasterizer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RpRasterizer, rp_rasterizer_free)

/* Starts a picture on @target, all of the pixel @ground. */
void rp_rasterizer_begin(RpRasterizer *rasterizer, const RpTarget *target, guint32 ground);

/* Adds a triangle for each three of the @count @indices, over those before it. The material's
 * texture must last until the next flush. */
void rp_rasterizer_add(RpRasterizer *rasterizer, const RpVertex *vertices, const uint32_t *indices,
                       int count, const RpMaterial *material);

/* Puts all that has been asked for on the target. More may be added afterward. */
void rp_rasterizer_flush(RpRasterizer *rasterizer);

G_END_DECLS
