/* Turning cast entries into actors: their stats and their state at the start, and their memory. */
#pragma once

#include "../state/actor.h"

/* What an actor of an unknown character is. */
extern const RpCharacterRecord rp_figure;

/* Adds an actor as @entry says, or without one, as @model was cast. A guest stays off the stage and
 * has no slot until its command starts. */
RpError rp_cast_add(RpRun *run, const RpCastEntry *entry, const RpActor *model, bool is_guest);

/* Appends a blank actor with the next index, to fill in and enroll. Returns NULL without memory. */
RpActor *rp_cast_allocate(RpRun *run);

/* Gives its name to @actor, the latest so far, and notes what it listens for and its wave. */
void rp_cast_enroll(RpRun *run, RpActor *actor);

/* Forgets the actors whose positions are not @kept. Nothing may point to them. */
void rp_cast_keep_only(RpRun *run, const bool kept[RP_MAX_ACTORS]);

/* Puts every actor back as it was cast. */
void rp_cast_reset(RpRun *run);

/* Frees the actors. */
void rp_cast_clear(RpRun *run);
