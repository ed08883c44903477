/* What the parts of an atlas share. Only atlas*.c include this. */
#pragma once

#include "export/atlas.h"
#include "export/packer.h"

G_BEGIN_DECLS

/* A distinct picture. */
typedef struct {
  RpPackedBox box;
  RpStill *still;
  RpRect area;    /* of the still; empty for a blank frame */
  GBytes *pixels; /* rows of RGBA without gaps, kept only until the sprite's twins are found */
} RpAtlasTile;

/* Copies the pixels of @tile onto clear ones at @out, whose rows are @stride bytes apart. What lies
 * under its own clear pixels is left out, so that it neither tells two pictures apart nor gets
 * shipped. */
void rp_atlas_tile_paint(const RpAtlasTile *tile, guint8 *out, gsize stride);

/* A frame of a clip, in one direction. */
typedef struct {
  char *name;
  const RpAtlasTile *tile;
  RpRect area; /* of the tile, within the untrimmed frame; empty if it is blank */
  RpPoint size, pivot;
} RpAtlasFrame;

struct RpAtlas {
  RpNode *sprite; /* NULL for the skin */
  char *stem;
  GPtrArray *tiles;
  GHashTable *distinct_tiles;
  GPtrArray *frames;
  GHashTable *frames_by_name;
  GArray *page_sizes;
  GPtrArray *page_images; /* their paths */
};

/* What a page calls a frame: "walk/2", or "walk/2@6" for a direction. The caller frees it. */
char *rp_atlas_name_frame(const char *clip, int index, int direction);

/* The path of a page's picture or description, by @suffix. The caller frees it. */
char *rp_atlas_get_page_path(const RpAtlas *atlas, guint page, const char *suffix);

G_END_DECLS
