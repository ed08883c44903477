/* Dressing items in a skin's elements.
 *
 * An item names the root of its elements. Whatever those say that depends on the run is worked out
 * here, and follows the item as its parts, so that drawing needs only the scene and the program. */
#pragma once

#include "subject.h"

/* What a root is anchored in: the stage, or an actor's body. */
typedef struct {
  RpSpot corner, size;
  bool on_screen;
} RpFrame;

static inline RpFrame
rp_frame_of_stage(const RpScene *scene)
{
  return (RpFrame){ { 0, 0 }, { scene->width, scene->height }, true };
}

/* Where @root has its pivot in @frame, motion included. */
RpSpot rp_root_locate(const RpElementRecord *root, const RpSubject *subject, RpFrame frame);

/* Moves the scene's last item to where @root says, and dresses it in that. A list makes a copy of
 * the item for each of its entries. */
void rp_sampler_hang(RpSampler *sampler, const RpSubject *subject, const RpElementRecord *root,
                     RpFrame frame);

/* Dresses the scene's last item where it is, in the root that is chosen for @host. It is of
 * @actor, which may be NULL. */
void rp_sampler_dress(RpSampler *sampler, const RpActor *actor, RpHost host);
