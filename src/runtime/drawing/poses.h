/* The poses of the figure that stands in for an actor without art.
 *
 * It faces right, 100 units tall, with its feet at the origin. Angles are in degrees. A limb at 0
 * hangs down, and at 90 it points forward. */
#pragma once

typedef enum {
  RP_JOINT_HIPS_X,
  RP_JOINT_HIPS_Y,
  RP_JOINT_FALL,   /* how far the whole body has tipped backward */
  RP_JOINT_STRIDE, /* the angle of the far leg; the near one mirrors it */
  RP_JOINT_LEAN,
  RP_JOINT_SWORD_ARM,
  RP_JOINT_SHIELD_ARM,
  RP_JOINT_GLOW, /* the radius of a light in the hand */
  RP_N_JOINTS,
} RpJoint;

typedef struct {
  double joints[RP_N_JOINTS];
  int eyes; /* a stock shape */
} RpFigurePose;

/* The pose at @progress, from 0 to 1, of what a word in the name of @clip suggests. */
RpFigurePose rp_figure_get_pose(const char *clip, double progress);
