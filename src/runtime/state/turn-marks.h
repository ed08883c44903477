/* Where a battle stands over time: its round, its wave, whose turn it is and who comes next.
 *
 * Commands state all of it, so a frozen fight and a server's show what automatic turns do. */
#pragma once

#include "actor.h"

/* How things stand at @beat, which may be RP_SETTLED. A run without tracks gives the latest. */
const RpTurnMark *rp_turn_marks_find(const RpRun *run, int32_t beat);

/* Makes a mark from now on, as a copy of the latest, for the caller to change. */
RpTurnMark *rp_turn_marks_add(RpRun *run);

/* Notes that @actor, which belongs to a later wave, has come on. */
void rp_turn_marks_note_arrival(RpRun *run, RpActor *actor, RpOrigin origin);

/* Drops the marks that only beats before @beat need. */
void rp_turn_marks_forget(RpRun *run, int32_t beat);
