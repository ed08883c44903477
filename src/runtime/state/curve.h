/* Easings, and curves: numbers that change over the life of an effect or a step, by a few keys. */
#pragma once

#include "../program/program.h"

/* How much of @change has come about after @elapsed, which is from 0 to below @duration. */
int64_t rp_ease_change(int64_t change, RpEase ease, int32_t elapsed, int32_t duration);

/* The part of @whole that a curve in percent stands at, after @elapsed of a life that is @duration
 * long, in any unit; 0 without keys. An easing that overshoots takes it past the keys. */
int64_t rp_curve_scale(const RpCurveKeyRecord *keys, int32_t n_keys, int64_t whole, int32_t elapsed,
                       int32_t duration);

/* The curve's own value then. */
static inline int32_t
rp_curve_sample(const RpCurveKeyRecord *keys, int32_t n_keys, int32_t elapsed, int32_t duration)
{
  return (int32_t)rp_curve_scale(keys, n_keys, 100, elapsed, duration);
}

/* The same for a curve of @program. */
static inline int32_t
rp_curve_get(const RpProgram *program, RpSlice curve, int32_t elapsed, int32_t duration)
{
  return rp_curve_sample(&program->curve_keys[curve.first], curve.count, elapsed, duration);
}
