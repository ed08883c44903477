/* What a clip of a skeleton takes from its art.
 *
 * Its timing is all in the project, so a battle plays the same without that. */
#pragma once

#include "model/tree/node.h"

G_BEGIN_DECLS

typedef struct {
  /* An RpProgram in which there are only the one skeleton, its names and its parts. Clips of the
   * same skeleton have the same address in here. */
  GBytes *tables;
  int animation;
  int length;   /* of that, in moments */
  int n_frames; /* that it was made with */
  /* Of a box that it keeps within, which is the clip's frame. */
  RpPoint size;
  RpPoint origin; /* the skeleton's, from the top left */
} RpClipRig;

void rp_clip_rig_clear(RpClipRig *rig);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RpClipRig, rp_clip_rig_clear)

/* Where a compiler gets them. With all zeros, skeletons are left out. */
typedef struct {
  /* Fills in @rig for a @clip that has an animation, unless its art is unusable. */
  gboolean (*find)(const RpNode *clip, RpClipRig *rig, gpointer data);
  gpointer data;
} RpRigSource;

/* Whether @clip plays an animation of a skeleton. */
gboolean rp_clip_is_skeletal(const RpNode *clip);

/* The moment of the animation at a @part of the way, from 0 to 1, through frame @index. */
int rp_clip_rig_get_time(const RpClipRig *rig, const RpNode *clip, int index, double part);

/* The pivot of @clip, from the top left of its frame. The clip itself gives it from the skeleton's
 * origin, as that frame changes whenever the animation does. */
RpPoint rp_clip_rig_get_pivot(const RpClipRig *rig, const RpNode *clip);

G_END_DECLS
