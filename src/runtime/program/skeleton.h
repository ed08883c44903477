/* The vocabulary of skeletons: the values that keys change, and the limits. */
#pragma once

#include <stdint.h>

/* A program has a skeleton's numbers in ten-thousandths, and places on a picture in millionths. */
#define RP_FIXED_ONE 10000
#define RP_UV_ONE 1000000

/* Its times are in moments, of which a frame at any usual rate has a whole number. */
#define RP_MOMENTS_PER_TICK 100
#define RP_MOMENTS_PER_SECOND 6000
#define RP_MAX_MOMENTS 100000000
#define RP_MAX_AGE ((int64_t)1 << 40)

/* The most that one skeleton has. */
#define RP_MAX_BONES 4096
#define RP_MAX_SLOTS 4096
#define RP_MAX_CONSTRAINTS 1024
#define RP_MAX_MESH_VERTICES 16384

/* A bone's x axis points along its angle plus SHEAR_X, and its y axis a quarter turn further, along
 * its angle plus SHEAR_Y. */
typedef enum {
  RP_BONE_X,
  RP_BONE_Y,
  RP_BONE_ANGLE,
  RP_BONE_SCALE_X,
  RP_BONE_SCALE_Y,
  RP_BONE_SHEAR_X,
  RP_BONE_SHEAR_Y,
  RP_BONE_INHERITS, /* an RpInheritance */
  RP_N_BONE_VALUES
} RpBoneValue;

/* What a bone's axes take from its parent's. Its place always goes through all of the parent. */
typedef enum {
  RP_INHERITS_ALL,
  RP_INHERITS_NOTHING,
  RP_INHERITS_SIZE,                 /* its scale, but no turn or mirroring */
  RP_INHERITS_DIRECTION,            /* it points where it would with all, at its own scale */
  RP_INHERITS_DIRECTION_UNMIRRORED, /* and is not mirrored with its parent */
  RP_INHERITS_ALL_BUT_ANGLE,        /* all, once the parent's angle is taken from its own */
  RP_INHERITS_ANGLE,                /* the parent's angle is added to its own */
  RP_INHERITS_ANGLE_UNMIRRORED,     /* and it is not mirrored with its parent */
  RP_N_INHERITANCES
} RpInheritance;

typedef enum {
  RP_SLOT_RED,
  RP_SLOT_GREEN,
  RP_SLOT_BLUE,
  RP_SLOT_ALPHA,
  RP_SLOT_DARK_RED, /* what black in the picture becomes */
  RP_SLOT_DARK_GREEN,
  RP_SLOT_DARK_BLUE,
  RP_SLOT_ENTRY, /* which of its entries it shows, or RP_NONE */
  RP_N_SLOT_VALUES
} RpSlotValue;

typedef enum {
  RP_CONSTRAINT_REACH,  /* inverse kinematics: the tip of the last bone goes to the target */
  RP_CONSTRAINT_FOLLOW, /* the bones take on the target's place, angle, scale and shear */
  RP_N_CONSTRAINT_KINDS
} RpConstraintKind;

typedef enum {
  /* How much of the result the bones take. Reaching has only the first. */
  RP_CONSTRAINT_MIX_ANGLE,
  RP_CONSTRAINT_MIX_X,
  RP_CONSTRAINT_MIX_Y,
  RP_CONSTRAINT_MIX_SCALE_X,
  RP_CONSTRAINT_MIX_SCALE_Y,
  RP_CONSTRAINT_MIX_SHEAR,
  /* Of reaching */
  RP_CONSTRAINT_SOFTNESS, /* how many pixels short of straight two bones start to slow */
  RP_CONSTRAINT_BEND,     /* 1 if the child turns clockwise from its parent, and otherwise -1 */
  RP_CONSTRAINT_STRETCH,  /* 1 if the first bone grows toward a target that is too far */
  RP_CONSTRAINT_COMPRESS, /* 1 if a single bone shrinks toward one that is too near */
  RP_N_CONSTRAINT_VALUES
} RpConstraintValue;

/* What the keys of a program's channel change. */
typedef enum {
  RP_KEYED_VALUE,
  RP_KEYED_SHAPE,
  RP_KEYED_ORDER,
} RpKeyedKind;

typedef int32_t RpByBoneValue[RP_BONE_INHERITS];
typedef int32_t RpByChannel[4];

extern const char *const rp_constraint_names[];
extern const char *const rp_keyed_names[];
