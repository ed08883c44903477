/* The items of trails and beams. Each call adds those of the overlay at @index. */
#pragma once

#include "sampler.h"

void rp_sampler_add_after_images(RpSampler *sampler, int32_t index);
void rp_sampler_add_ribbon(RpSampler *sampler, int32_t index);
void rp_sampler_add_beam(RpSampler *sampler, int32_t index);
