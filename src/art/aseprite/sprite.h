/* A sprite as an .aseprite file holds it, by Aseprite's published file specification.
 *
 * Its pixels stay compressed, and in the file's bytes, until a frame is painted. */
#pragma once

#include "art/aseprite/timeline.h"
#include "art/byte-reader.h"
#include "art/layering.h"

G_BEGIN_DECLS

/* How deep groups may nest. */
#define RP_ASEPRITE_MAX_DEPTH 64

/* Each is the number of bytes in a pixel. */
typedef enum {
  RP_ASEPRITE_INDEXED = 1,
  RP_ASEPRITE_GRAY = 2,
  RP_ASEPRITE_RGBA = 4,
} RpAsepriteColors;

typedef enum {
  RP_ASEPRITE_LAYER_IMAGE,
  RP_ASEPRITE_LAYER_GROUP,
  RP_ASEPRITE_LAYER_TILEMAP,
} RpAsepriteLayerKind;

typedef struct {
  char *name;
  RpAsepriteLayerKind kind;
  int group;      /* the index of the one that it is in, or -1 */
  int rank;       /* among the layers that are painted together with it, from the bottom */
  gboolean shows; /* it is visible, as are its groups, and is no reference layer */
  gboolean is_background;
  RpLayerMode mode;
  int opacity;
  guint32 tileset; /* the id of a tilemap's */
} RpAsepriteLayer;

/* Rows of pixels or of tiles. */
typedef struct {
  RpPoint size;
  int unit; /* bytes for each */
  gboolean is_compressed;
  RpByteReader data;
} RpAsepriteBlock;

/* Which bits of a tile say what. */
typedef struct {
  guint32 id, flip_x, flip_y, flip_diagonal;
} RpAsepriteMasks;

/* What one layer has in one frame. A linked cel is a copy of the one that it names. */
typedef struct {
  int layer;
  RpPoint at;
  int opacity;
  int z_index;
  RpAsepriteBlock block;
  RpAsepriteMasks masks; /* in a tilemap */
} RpAsepriteCel;

typedef struct {
  RpPoint tile_size;
  guint32 n_tiles; /* 0 if they are in another file */
  gboolean zero_is_empty;
  RpAsepriteBlock block; /* one column of tiles */
} RpAsepriteTileset;

typedef struct {
  guint8 colors[256][4];
} RpAsepritePalette;

typedef struct {
  int ms;
  guint first_cel, n_cels; /* in the order of their layers */
  guint palette;
} RpAsepriteFrame;

typedef struct {
  GBytes *bytes;
  RpPoint size;
  RpAsepriteColors colors;
  int transparent_index;
  gboolean composes_groups; /* each group is painted apart, and has a mode and an opacity */
  GArray *layers;           /* of RpAsepriteLayer, bottom first, a group before what is in it */
  GArray *frames;           /* of RpAsepriteFrame */
  GArray *cels;             /* of RpAsepriteCel */
  GArray *palettes;         /* of RpAsepritePalette */
  GHashTable *tilesets;     /* RpAsepriteTilesets, by id */
  RpAsepriteTimeline timeline;
} RpAsepriteSprite;

/* Reads @bytes, and adds to the notes of @sheet. Every index in the result is in range. */
RpAsepriteSprite *rp_aseprite_sprite_parse(GBytes *bytes, RpSheet *sheet, GError **error);
void rp_aseprite_sprite_free(RpAsepriteSprite *sprite);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RpAsepriteSprite, rp_aseprite_sprite_free)

static inline RpAsepriteLayer *
rp_aseprite_sprite_get_layer(const RpAsepriteSprite *sprite, int index)
{
  return &g_array_index(sprite->layers, RpAsepriteLayer, index);
}

/* The tileset of @layer if that is a tilemap; otherwise NULL. */
const RpAsepriteTileset *rp_aseprite_sprite_get_tileset(const RpAsepriteSprite *sprite,
                                                        const RpAsepriteLayer *layer);

G_END_DECLS
