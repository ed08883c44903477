/* The cutouts of a program's pictures, each found when it is first shown. */
#pragma once

#include "draw/cutout.h"

G_BEGIN_DECLS

typedef struct RpCutoutCache RpCutoutCache;

RpCutoutCache *rp_cutout_cache_new(RpArtLibrary *art);
void rp_cutout_cache_free(RpCutoutCache *cache);

/* Empties it for the pictures of @program, which was compiled from @root and is borrowed. */
void rp_cutout_cache_reset(RpCutoutCache *cache, RpNode *root, const RpProgram *program);

/* Borrows the cutout of picture @index, which is blank while it loads. Returns NULL for RP_NONE, or
 * if the art is missing. */
const RpCutout *rp_cutout_cache_get(RpCutoutCache *cache, int index);
/* The scale of the sprite that has picture @index, in percent; 100 for RP_NONE. */
int rp_cutout_cache_get_percent(const RpCutoutCache *cache, int index);

G_END_DECLS
