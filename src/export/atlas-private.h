/* What the parts of an atlas share. Only atlas*.c include this. */
#pragma once

#include "export/atlas.h"
#include "export/packer.h"

G_BEGIN_DECLS

/* A distinct picture. */
typedef struct {
  RpPackedBox box;
  GBytes *pixels; /* rows of RGBA without gaps */
} RpAtlasTile;

/* A frame of a clip, in one direction. */
typedef struct {
  char *name;
  const RpAtlasTile *tile;
  RpRect area; /* of the tile, within the untrimmed frame; empty if it is blank */
  RpPoint size, pivot;
} RpAtlasFrame;

struct RpAtlas {
  RpNode *sprite;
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
