/* A cut-in: a slanted band across the screen, with speed lines, a portrait and a title. */
#pragma once

#include "sampler.h"

/* Adds the items of the overlay at @index. */
void rp_sampler_add_cut_in(RpSampler *sampler, int32_t index);
