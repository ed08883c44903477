/* Sprites that are no fighters: effects, icons, particles and scenery. All are centered. */
#pragma once

#include "art/library.h"

G_BEGIN_DECLS

/* What the frames of some clips have in common. */
typedef struct {
  int n_frames;    /* in the longest clip */
  int extent;      /* the greatest visible width or height */
  double softness; /* the share of their weight that is translucent */
  double darkness; /* and the share that is dark */
  double swell;    /* how many times heavier the longest clip gets than it starts or ends */
} RpPropLook;

/* Looks at a sample of the frames in the map @clips. */
RpPropLook rp_prop_look_at(RpArtLibrary *art, const RpNode *clips);

/* Each makes a sprite of the map @clips, which @settings cut. */

/* It gets a size and a rate that suit a stage, and loses its blank cells. */
RpNode *rp_prop_guess_effect(RpArtLibrary *art, RpNode *clips, RpNode *settings);
/* Each cell becomes a clip, unless the file gives it a time. */
RpNode *rp_prop_guess_icons(RpArtLibrary *art, RpNode *clips, RpNode *settings);
/* It is scaled to the size of the built-in shapes of particles. */
RpNode *rp_prop_guess_particle(RpArtLibrary *art, RpNode *clips, RpNode *settings);
/* It keeps its size. */
RpNode *rp_prop_guess_plain(RpArtLibrary *art, RpNode *clips, RpNode *settings);

G_END_DECLS
