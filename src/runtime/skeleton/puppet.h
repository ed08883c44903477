/* A puppet: the memory in which a skeleton is posed, and what its slots then show.
 *
 * A pose depends on nothing but its RpPosing, so one puppet serves any number of skeletons in
 * turn. It starts as all zeros. */
#pragma once

#include "bones.h"

typedef struct {
  RpAnimationTime now;
  RpAnimationTime before; /* what it is fading from */
  float fade;             /* how much of that is left, from 0 to 1 */
} RpPosing;

typedef struct {
  const RpProgram *program;
  const RpSkeletonRecord *skeleton;
  RpKeyed now, before;
  float fade;
  RpBones bones;
  void *memory;
  size_t size;
} RpPuppet;

/* What one slot shows. */
typedef struct {
  const RpSlotRecord *slot;
  const RpAttachmentRecord *attachment;
  const RpMeshRecord *mesh;
  int32_t picture; /* of the program */
  int32_t n_vertices;
  float color[4]; /* red, green, blue and alpha, from 0 to 1 */
  float dark[3];
} RpShownPart;

void rp_puppet_clear(RpPuppet *puppet);

/* Poses @skeleton, whose bones are then in @puppet. Returns false without memory. */
bool rp_puppet_pose(RpPuppet *puppet, const RpProgram *program, const RpSkeletonRecord *skeleton,
                    const RpPosing *posing);

/* Describes what shows in the slot at @place from the back, in the skeleton's @skin. Returns false
 * if that is nothing. */
bool rp_puppet_get_part(const RpPuppet *puppet, int32_t place, int32_t skin, RpShownPart *part);

/* Works out where the vertices of @part are, in the skeleton's space. */
void rp_puppet_place_vertices(const RpPuppet *puppet, const RpShownPart *part, RpDot *vertices);

/* The animation or the skin of @skeleton that is called @name, which may be NULL. If there is none,
 * they give RP_NONE and the usual skin. */
int32_t rp_puppet_find_animation(const RpProgram *program, const RpSkeletonRecord *skeleton,
                                 const char *name);
int32_t rp_puppet_find_skin(const RpProgram *program, const RpSkeletonRecord *skeleton,
                            const char *name);
