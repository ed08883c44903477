/* Poses: how the stand-in figure acts out a clip. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef enum {
  RP_FACE_CALM,
  RP_FACE_FIERCE,
  RP_FACE_WINCING,
  RP_FACE_OUT,
} RpFace;

/* Angles are in degrees. A limb at 0 hangs down, and at 90 it points forward. */
typedef enum {
  RP_JOINT_SHIFT, /* how far forward the hips are, in hundredths of the figure's height */
  RP_JOINT_LEAN,
  RP_JOINT_SWORD_ARM,
  RP_JOINT_SHIELD_ARM,
  RP_JOINT_STRIDE, /* the angle of the near leg; the far one mirrors it */
  RP_JOINT_FALL,   /* how far the whole body has tipped backward */
  RP_JOINT_GLOW,   /* the radius of a light in the hand */
  RP_N_JOINTS,
} RpJoint;

typedef struct {
  double joints[RP_N_JOINTS];
  RpFace face;
} RpStandInPose;

/* The pose at @progress, from 0 to 1, through @clip. A clip is recognized by a word in its name,
 * and any other, or NULL, gets a general flourish. */
RpStandInPose rp_stand_in_choose_pose(const char *clip, double progress);

G_END_DECLS
