/* The screen layer, which the camera does not move, and the dimming that goes with it. */
#pragma once

#include "sampler.h"

/* Adds the veil that dims the scenery, if there is any dimming. */
void rp_sampler_add_dimming(RpSampler *sampler);

/* Darkens the items so far of those who are not in the dimming's spotlight. */
void rp_sampler_dim_bystanders(const RpSampler *sampler);

/* Adds letterboxes, cut-ins and flashes, in that order. */
void rp_sampler_add_screen(RpSampler *sampler);
