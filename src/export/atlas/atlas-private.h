/* What the parts of an atlas share. */
#pragma once

#include "export/atlas/atlas.h"

G_BEGIN_DECLS

/* Where one picture lies. */
typedef struct {
  int page;    /* RP_NONE if it is left out */
  RpPoint at;  /* on that page */
  RpRect area; /* within the untrimmed frame; empty if it is blank, and then one clear pixel */
  RpPoint size, pivot;
  RpRect room;
} RpAtlasPlace;

/* A rectangle of a page, and the pixels that it shows. */
typedef struct {
  int page;
  RpPoint at;
  RpStill *still;
  RpRect area; /* of the still */
} RpAtlasPatch;

struct RpAtlas {
  char *stem;
  const char *name;      /* of the sprite */
  RpNode *sprite;        /* NULL for the skin */
  gint64 page_area;      /* at which the next clip starts a new page; 0 for none */
  GArray *pictures;      /* RpPicture */
  GPtrArray *names;      /* of a sprite's pictures */
  GHashTable *positions; /* among the pictures, by those names */
  GArray *places;        /* for each picture */
  GArray *page_sizes;
  GPtrArray *page_images; /* their paths */
  GArray *patches;        /* NULL if it is recalled */
};

/* atlas.c */

/* The name of a frame, which is that of no other sprite's: "hero/walk/2", or "hero/walk/2@6" for a
 * direction. With an @index of RP_NONE it is the clip's, "hero/walk@6". The caller frees it. */
char *rp_atlas_name_frame(const RpAtlas *atlas, const char *clip, int index, int direction);
/* The place of the frame called @name, or NULL. */
const RpAtlasPlace *rp_atlas_find_place(const RpAtlas *atlas, const char *name);
/* What other engines call the sprite. */
const char *rp_atlas_get_key(const RpAtlas *atlas);
/* The path of a page's picture or description, by @suffix. The caller frees it. */
char *rp_atlas_get_page_path(const RpAtlas *atlas, guint page, const char *suffix);

/* atlas-sprite.c */

/* Whether every frame of @clip has art, and so is in the atlas. */
gboolean rp_atlas_has_whole_clip(const RpNode *clip);

/* atlas-packing.c */

/* Fills in the places, page sizes and patches. */
gboolean rp_atlas_lay_out(RpAtlas *atlas, RpNode *root, RpArtLibrary *art, GError **error);
/* Copies the @area of @still onto clear pixels at @out, whose rows are @stride bytes apart. What
 * lies under its own clear pixels is left out, so that it neither tells two pictures apart nor gets
 * shipped. */
void rp_atlas_paint_area(RpStill *still, RpRect area, guint8 *out, gsize stride);

/* atlas-descriptions.c */

/* One page in TexturePacker's JSON (Hash) format, as PixiJS reads it. */
GBytes *rp_atlas_describe_page(const RpAtlas *atlas, guint page);
/* All pages and clips, as Phaser reads a multiatlas and its animations. */
GBytes *rp_atlas_describe_for_phaser(const RpAtlas *atlas);

G_END_DECLS
