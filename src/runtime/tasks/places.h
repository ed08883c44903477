/* Places by role, such as the target's front, which make one move work from either side. */
#pragma once

#include "cue.h"

static inline bool
rp_place_is_on_body(RpPlace place)
{
  return place > RP_PLACE_HOME && place < RP_PLACE_STAGE;
}

/* Where @place is on the body of @actor at @beat, from its feet. @visitor may be NULL, or one who
 * is to stand there, and so keeps clear of a front or back. */
RpSpot rp_place_find_on_body(const RpRun *run, const RpActor *actor, RpPlace place,
                             const RpActor *visitor, int32_t beat);

/* The same now, for nobody to stand on. */
static inline RpSpot
rp_place_get_offset(const RpRun *run, const RpActor *actor, RpPlace place)
{
  return rp_place_find_on_body(run, actor, place, NULL, run->clock.now);
}

/* The middle of the stage, or of the grid. */
RpSpot rp_place_get_middle(const RpRun *run);

/* @spot with @by added, whose x counts forward for the actor. */
RpSpot rp_cue_add_offset(const RpCue *cue, RpSpot spot, RpSpot by);

/* Where @destination lies. With @stands, that is a spot for the actor's feet, so it keeps clear of
 * a front or back, and of others who have gone there. */
RpSpot rp_cue_find_place(const RpCue *cue, const RpDestination *destination, bool stands);
