/* Automatic turns: a small stand-in for a server, which only pushes ordinary commands. */
#pragma once

#include "../state/run.h"

/* Queues the next command of automatic turns. Returns false once they are over. */
bool rp_turns_generate(RpRun *run);
