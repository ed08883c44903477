/* A take: a drive that is being recorded at the end of a battle's commands.
 *
 * Each order is written to the project at once, and what the user watches is that battle playing.
 * So a take cannot replay differently, and it is never held anywhere but in the document. */
#pragma once

#include "editor/arena/steering.h"
#include "editor/session/session.h"

G_BEGIN_DECLS

typedef struct RpTake RpTake;

/* Starts a take for @actor in the battle being played, whose playback must be current. */
RpTake *rp_take_new(RpSession *session, const char *actor);
/* Ends the take as one undo step, with the orders still waiting in @steering, and frees it. */
void rp_take_finish(RpTake *take, RpSteering *steering);
/* Frees a take without touching its session. */
void rp_take_free(RpTake *take);

/* Whether its battle is still the one played, and nothing else has edited the project. */
gboolean rp_take_is_undisturbed(const RpTake *take);
/* Whether its actor is alive and on the stage at the playhead. */
gboolean rp_take_has_driver(const RpTake *take);
/* Records the next order of @steering if the playhead is about to need one, and keeps playing. */
void rp_take_advance(RpTake *take, RpSteering *steering);

G_END_DECLS
