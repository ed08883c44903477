/* The atlas of one sprite, or of the skin: its frames trimmed, with each distinct picture packed
 * once, on pages that are described in TexturePacker's JSON (Hash) format. */
#pragma once

#include "art/library.h"
#include "export/png-queue.h"
#include "runtime/riposte.h"

G_BEGIN_DECLS

/* A page is no larger than this each way, unless a frame is. */
#define RP_ATLAS_MAX_SIDE 2048

typedef struct RpAtlas RpAtlas;

/* Packs the sprite of @root called @sprite. The pages are STEM-0.png and STEM-0.json, and so on. */
RpAtlas *rp_atlas_new(RpNode *root, const char *sprite, RpArtLibrary *art, const char *stem,
                      GError **error);
/* Draws and packs the skin's @pictures, and fills in where they are, as an RpBuildOptions's
 * place_skin does. These pages have no description. */
RpAtlas *rp_atlas_new_for_skin(RpNode *root, RpArtLibrary *art, RpPicture *pictures,
                               guint n_pictures, const char *stem);
void rp_atlas_free(RpAtlas *atlas);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RpAtlas, rp_atlas_free)

/* Inserts the description of each page into @files, which takes its path and its GBytes, and adds
 * its picture to @images. */
gboolean rp_atlas_write(const RpAtlas *atlas, GTree *files, RpPngQueue *images, GError **error);

/* Returns a new sprite that plays like the original, from these pages. */
RpNode *rp_atlas_rewrite_sprite(const RpAtlas *atlas);

/* Fills in where the pixels of @picture are. The page's name is borrowed from the atlas. */
void rp_atlas_place(const RpAtlas *atlas, RpPicture *picture);

G_END_DECLS
