/* Putting looks back: after a state that was cut short, and for an actor that returns. */
#pragma once

#include "actor.h"

/* How long it takes, where it does not happen at once. */
#define RP_SETTLING_BEATS 10

/* Eases @track to @value. An angle goes the short way. */
void rp_looks_settle(RpRun *run, RpTrack *track, bool is_angle, int64_t value, int32_t beats,
                     RpOrigin origin);

/* Gives @actor its first opacity, size, angle and tint again, but for those that the move or state
 * of @origin has set itself. */
void rp_looks_restore(RpRun *run, RpActor *actor, int32_t beats, RpOrigin origin);
