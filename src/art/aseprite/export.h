/* Finding a sprite's frames in a sheet that Aseprite exported.
 *
 * Tags count the frames of the sprite. The sheet may leave out the empty ones, list each tag or
 * each layer apart, or hold several files, and only the names of its frames tell. */
#pragma once

#include "art/aseprite/timeline.h"

G_BEGIN_DECLS

/* One layer's share of a shot. */
typedef struct {
  const char *layer; /* interned */
  int frame;         /* of the sheet */
} RpAsepritePart;

/* A whole frame of a sprite, as the sheet has it. */
typedef struct {
  char *name;    /* as exported, less any layer */
  int frame;     /* of the sheet */
  int number;    /* of the sprite's frame, once that is known */
  GArray *parts; /* of RpAsepritePart, bottom first, if the layers were split; otherwise NULL */
} RpAsepriteShot;

/* Returns the RpAsepriteShots of @sheet, in order. Where @meta and the names show that layers were
 * split, this adds frames that have them together again. */
GArray *rp_aseprite_find_shots(RpSheet *sheet, RpNode *meta, const GArray *tags, GError **error);

/* Sets the number of each of @shots. Returns for each of @tags a GArray of the indices of its
 * shots, in order, which lacks those that the sheet does. */
GPtrArray *rp_aseprite_number_shots(GArray *shots, const GArray *tags, RpSheet *sheet,
                                    GError **error);

G_END_DECLS
