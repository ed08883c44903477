/* What one frame of a clip shows, in the few numbers that an import's guesses go by. */
#pragma once

#include "art/library.h"

G_BEGIN_DECLS

/* Places are measured from the frame's top left. */
typedef struct {
  RpPoint size;
  RpPoint pivot;
  gboolean has_own_pivot; /* the artist chose it */
  RpRect visible;         /* empty if it is blank or cannot be had */
  int middle;             /* the column that its weight is centered on */
  double weight;          /* how many solid pixels it amounts to */
  double soft_weight;     /* how much of that is translucent */
  double dark_weight;     /* and how much is dark */
} RpPose;

/* Frame @index of @clip, which may be NULL. */
RpPose rp_pose_measure(RpArtLibrary *art, RpNode *clip, int index);

/* Whether the artist placed its pivot. A packer writes one even where nobody did. */
gboolean rp_pose_has_own_pivot(RpArtLibrary *art, RpNode *clip, int index);

/* The box of what that frame shows, from its pivot. */
RpRect rp_pose_find_extent(RpArtLibrary *art, RpNode *clip, int index);

/* Whether all later frames of @clip have the @size of its first. */
gboolean rp_pose_is_steady(RpArtLibrary *art, RpNode *clip, RpPoint size);

G_END_DECLS
