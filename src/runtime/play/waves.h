/* Waves: clearing a side's fallen away, and bringing its next wave on. */
#pragma once

#include "../state/queue.h"

static inline bool
rp_waves_are_awaited(const RpRun *run)
{
  return run->waves.n_awaited[RP_SIDE_LEFT] + run->waves.n_awaited[RP_SIDE_RIGHT] > 0;
}

/* Whether @command is one by which the fallen make way, whatever move it plays. */
bool rp_waves_clears_away(const RpRun *run, const RpQueued *command);

/* Queues the commands that bring a wave on, if one is due. Returns whether one was. */
bool rp_waves_push_next(RpRun *run);

/* A command that is about to start may name an actor whose wave is due, with no command having
 * brought it on. That wave then appears at once. */
void rp_waves_admit(RpRun *run, const RpQueued *command, RpOrigin origin);
