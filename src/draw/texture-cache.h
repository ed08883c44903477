/* The textures of the latest pictures, by number, within a bound on their memory. */
#pragma once

#include "art/raster/texture.h"

G_BEGIN_DECLS

typedef struct RpTextureCache RpTextureCache;

RpTextureCache *rp_texture_cache_new(gsize max_bytes);
void rp_texture_cache_free(RpTextureCache *cache);

/* Borrows a texture until the next trim, or returns NULL. */
RpTexture *rp_texture_cache_find(RpTextureCache *cache, int id);
/* Takes @texture, whose @id is not in the cache. It too is borrowed until the next trim. */
void rp_texture_cache_add(RpTextureCache *cache, int id, RpTexture *texture);

/* Ends a picture: frees the textures that have gone unused the longest, until the rest are within
 * the bound. Those of this picture stay whatever they take, or each frame would make them anew. */
void rp_texture_cache_trim(RpTextureCache *cache);

G_END_DECLS
