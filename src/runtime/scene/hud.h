/* The items of what a skin hangs on the actors and on the screen, and keeping them in view. */
#pragma once

#include "dressing.h"

/* The opacity of what has @left beats to go. */
static inline int32_t
rp_fade_out(int64_t left)
{
  return rp_clamp(100 * left / 12, 0, 100);
}

/* Adds what hangs on the actor whose item is @body, which may move as the scene grows. */
void rp_sampler_add_gauges(RpSampler *sampler, const RpItem *body);

/* Adds what hangs on the screen, the sides, the running command and a combo. */
void rp_sampler_add_hud(RpSampler *sampler);

void rp_sampler_add_result(RpSampler *sampler);

/* For how many ticks after the end of @run its result is announced; 0 if it is not. */
int32_t rp_run_get_result_ticks(const RpRun *run);

/* Brings the items from @first on, which hang on @body, into view if any of that is. */
void rp_sampler_keep_in_view(const RpSampler *sampler, int32_t first, RpFrame body);
