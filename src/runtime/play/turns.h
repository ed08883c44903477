/* Automatic turns: a small stand-in for a server, which only pushes ordinary commands. */
#pragma once

#include "../state/run.h"

/* Puts automatic turns back before their opening. */
void rp_turns_reset(RpRun *run);

/* Frees what they hold. */
void rp_turns_clear(RpRun *run);

/* Queues their next commands. Returns false if they wait for a player, or are over. */
bool rp_turns_generate(RpRun *run);
