/* Feeding a run the cast and commands that the program holds, through the calls that a game
 * uses. */
#pragma once

#include "../state/run.h"

/* Adds the actors that the program holds for the run's battle. */
RpError rp_run_join_stored(RpRun *run);
