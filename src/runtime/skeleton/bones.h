/* Where a skeleton's bones end up, from their own values and their parents'. */
#pragma once

#include "keys.h"

typedef struct {
  RpMatrix world; /* into the skeleton's space */
  RpMatrix local; /* into its parent's, as if it inherited all */
  bool is_moved;  /* by a constraint, so that its values no longer say where it is */
} RpPlacedBone;

typedef struct {
  const RpBoneRecord *records;
  int32_t count;
  float *values; /* RP_N_BONE_VALUES for each */
  RpPlacedBone *placed;
} RpBones;

/* Places all the bones by their values. */
void rp_bones_place(const RpBones *bones);

/* Puts @bone at @world. All that hangs on it goes along. */
void rp_bones_move(const RpBones *bones, int32_t bone, const RpMatrix *world);

/* Borrows the RpBoneValues that put @bone where it now is. After changing those, call
 * rp_bones_update(). */
float *rp_bones_get_values(const RpBones *bones, int32_t bone);
void rp_bones_update(const RpBones *bones, int32_t bone);

/* A bone that lies among the descendants of another, but has no parent, is posed in a space of its
 * own. Once all have moved, this takes each such space to where that other bone is. */
void rp_bones_join_spaces(const RpBones *bones);

/* Whether the space that @bone lies in is mirrored. */
bool rp_bones_is_in_mirror(const RpBones *bones, int32_t bone);
