/* Turns that a player takes: the choices that a battle holds, and those that a game makes. */
#pragma once

#include "../state/run.h"

/* Takes the turn by the next stored choice, if that is for this actor. Returns whether it did. */
bool rp_hand_replay(RpRun *run);

/* Has the run wait for a choice, if the turn is a player's. Returns whether it is. */
bool rp_hand_wait(RpRun *run);
