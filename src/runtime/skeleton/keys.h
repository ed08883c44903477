/* What an animation's keys say at one moment. */
#pragma once

#include "../program/program.h"
#include "matrix.h"

/* A moment of an animation, in RP_MOMENTS_PER_SECOND. */
typedef struct {
  int32_t animation; /* among its skeleton's */
  int32_t time;      /* from 0 to its length */
  int64_t age;       /* since it first started, which goes on where @time starts over or stops */
} RpAnimationTime;

/* A mesh on its way from one shape to another. Either may be RP_NONE, for its own. */
typedef struct {
  int32_t from, to;
  float part;
} RpMorph;

/* The arrays are as long as a skeleton says. */
typedef struct {
  float *values; /* as in its setup */
  RpMorph *morphs;
  int32_t *order; /* of its slots, from back to front */
} RpKeyed;

/* Fills @keyed with the setup of @skeleton, as changed by the animation that @at names. */
void rp_keys_read(const RpProgram *program, const RpSkeletonRecord *skeleton, RpAnimationTime at,
                  const RpKeyed *keyed);

/* Takes the values of @keyed a @part of the way to those of @other. Angles go the shorter way, and
 * choices stay as they are. */
void rp_keys_blend(const RpSkeletonRecord *skeleton, const RpKeyed *keyed, const RpKeyed *other,
                   float part);

/* A number of a program as what it stands for. */
static inline float
rp_unfix(int32_t number)
{
  return (float)number * (1.0F / RP_FIXED_ONE);
}

/* A value as one of @count choices; RP_NONE if it is none of them. */
static inline int32_t
rp_value_get_choice(float value, int32_t count)
{
  return value > -0.5F && value + 0.5F < (float)count ? (int32_t)(value + 0.5F) : RP_NONE;
}
