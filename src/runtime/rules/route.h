/* Finding the shortest legal way across a grid. */
#pragma once

#include "../state/actor.h"

/* Fills @route with the directions, as chars, that take @walker to the cell @goal, the first step
 * last. The goal itself need not be passable. Returns false if there is no way. */
bool rp_route_find(RpRun *run, const RpActor *walker, int32_t goal, RpArray *route);
