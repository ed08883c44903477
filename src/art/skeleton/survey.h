/* What a designer asks of the skeleton behind a clip: its names, and where its bones are.
 *
 * None of this paints. A clip may be NULL, or have no usable skeleton, and then has nothing. */
#pragma once

#include "art/library.h"

G_BEGIN_DECLS

typedef enum {
  RP_SKELETON_ARMATURES, /* those of the file that have animations */
  RP_SKELETON_ANIMATIONS,
  RP_SKELETON_SKINS,
  RP_SKELETON_BONES,
} RpSkeletonNames;

/* A bone at one frame, from the clip's pivot. */
typedef struct {
  char *name;
  double x, y;
  double tip_x, tip_y;
} RpPosedBone;

/* Borrows the first clip of @sprite that plays a skeleton, or returns NULL. */
RpNode *rp_sprite_find_skeletal_clip(const RpNode *sprite);

/* The names of one @sort. The clip needs only an image for this. */
GStrv rp_skeleton_list_names(RpArtLibrary *art, const RpNode *clip, RpSkeletonNames sort);

/* The RpPosedBones at frame @index. */
GArray *rp_skeleton_list_bones(RpArtLibrary *art, const RpNode *clip, int index);
/* Borrows the one of those @bones that is called @name, or returns NULL. */
const RpPosedBone *rp_posed_bones_find(const GArray *bones, const char *name);

/* The box of all that can be seen at frame @index, from the pivot. This takes any clip, with a
 * keypad @direction or 0. */
RpRect rp_clip_find_extent(RpArtLibrary *art, RpNode *clip, int index, int direction);

/* A new clip, as an import would make it, for the animation that @clip names; or NULL. */
RpNode *rp_skeleton_remake_clip(RpArtLibrary *art, const RpNode *clip);

G_END_DECLS
