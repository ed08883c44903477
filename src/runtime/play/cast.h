/* Turning cast entries into actors: their stats, their places, and their state at the start. */
#pragma once

#include "../state/run.h"

/* Puts every actor back as it was cast. */
void rp_cast_reset(RpRun *run);

/* Frees the actors. */
void rp_cast_clear(RpRun *run);
