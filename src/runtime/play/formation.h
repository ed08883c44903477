/* Where an actor belongs: its slot in its side's formation, or a place of its own. */
#pragma once

#include "../state/actor.h"

/* Notes what @entry says of the place of @actor, and of the way that it faces. */
void rp_formation_note_entry(const RpRun *run, RpActor *actor, const RpCastEntry *entry);

/* Gives @actor a slot, and its initial place. */
void rp_formation_place(const RpRun *run, RpActor *actor);
