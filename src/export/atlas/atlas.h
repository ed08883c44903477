/* The atlas of one sprite, or of a part of the skin: its frames trimmed and packed on pages, with
 * descriptions that other engines load. */
#pragma once

#include "art/library.h"
#include "export/png-queue.h"
#include "model/fields/clip-rig.h"
#include "runtime/riposte.h"

G_BEGIN_DECLS

/* A page is no larger than this each way, unless a frame is. */
#define RP_ATLAS_MAX_SIDE 2048

typedef struct RpAtlas RpAtlas;

/* Starts the atlas of the sprite of @root called @name, whose pages are STEM-0.png and STEM-0.json,
 * and so on. Those of a sprite that @is_worn by a character are all needed together. Any other gets
 * smaller ones, as a battle may need only some of its clips. */
RpAtlas *rp_atlas_new_for_sprite(RpNode *root, const char *name, gboolean is_worn, RpRigSource rigs,
                                 const char *stem);
/* Starts one for @pictures of the skin, each followed by its sharper ones. It takes the array,
 * whose strings must last until the atlas has been placed. Its pages have no description. */
RpAtlas *rp_atlas_new_for_skin(GArray *pictures, const char *stem);
void rp_atlas_free(RpAtlas *atlas);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RpAtlas, rp_atlas_free)

/* Cuts or draws the pictures, and packs them. Returns where they lie, as a floating value. */
GVariant *rp_atlas_pack(RpAtlas *atlas, RpNode *root, RpArtLibrary *art, GError **error);
/* In place of that, takes the @layout that an atlas of the same pictures gave. Its files exist
 * already, so it writes none. */
void rp_atlas_recall(RpAtlas *atlas, GVariant *layout);

/* The rest need one of those two first. */

/* Adds the paths of all its files to @paths, which frees them. */
void rp_atlas_list_files(const RpAtlas *atlas, GPtrArray *paths);
/* Adds the pictures of the pages whose paths are in the set @wanted to @images. If that is NULL, it
 * adds all, and inserts the descriptions into @files, which takes their paths and their GBytes. */
gboolean rp_atlas_write(const RpAtlas *atlas, GHashTable *wanted, GTree *files, RpPngQueue *images,
                        GError **error);

/* Returns a new sprite that plays like the original, from these pages. A skeleton's clips
 * stay as they are. */
RpNode *rp_atlas_rewrite_sprite(const RpAtlas *atlas);

/* Each fills in where the pixels of @picture are: a sprite's, or the skin's that came at @index.
 * The page's name is borrowed from the atlas. */
void rp_atlas_place_frame(const RpAtlas *atlas, RpPicture *picture);
void rp_atlas_place_drawing(const RpAtlas *atlas, guint index, RpPicture *picture);

G_END_DECLS
