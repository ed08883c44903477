/* The named points of an actor's art, such as a weapon's tip. Each bone of a skeleton is one. */
#pragma once

#include "actor.h"

/* Sets @offset to where the point @name lies at @beat, from the feet of @actor as they are lifted.
 * It follows the frame, mirroring, scale and spin. Returns false, and leaves @offset alone, if the
 * clip that shows has no such point or @name is RP_NONE. */
bool rp_point_find(const RpRun *run, const RpActor *actor, int32_t name, int32_t beat,
                   RpSpot *offset);

/* Whether any clip of the sprite that @actor now has holds the point @name. */
bool rp_point_exists(const RpRun *run, const RpActor *actor, int32_t name);

/* Logs a fault if the run checks for that, and @actor now shows art without the point @name. */
void rp_point_check(RpRun *run, const RpActor *actor, int32_t name, RpOrigin origin);
