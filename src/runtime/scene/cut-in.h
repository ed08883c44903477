/* A cut-in: a slanted band across the screen, with speed lines, a portrait and a title. */
#pragma once

#include "sampler.h"

/* Adds the items of the overlay at @index. */
void rp_sampler_add_cut_in(RpSampler *sampler, int32_t index);

/* A step's own @clip, or else the clip called "portrait" of @actor, which may be NULL; or RP_NONE.
 */
int32_t rp_portrait_find(const RpRun *run, int32_t clip, const RpActor *actor, int32_t beat);
