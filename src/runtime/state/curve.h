/* Curves: numbers that change over the life of an effect, by a few keys. */
#pragma once

#include "../program/program.h"

/* The value after @elapsed of a life that is @duration long, in any unit; 0 without keys. An easing
 * that overshoots takes it past those of the keys. */
int32_t rp_curve_sample(const RpCurveKeyRecord *keys, int32_t n_keys, int32_t elapsed,
                        int32_t duration);

/* The same for a curve of @program. */
static inline int32_t
rp_curve_get(const RpProgram *program, RpSlice curve, int32_t elapsed, int32_t duration)
{
  return rp_curve_sample(&program->curve_keys[curve.first], curve.count, elapsed, duration);
}
