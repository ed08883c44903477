#include "curve.h"

#include "../base/arithmetic.h"
#include "track.h"

/* The steps that a percent of the life is divided into. */
#define FINE 1000

int32_t
rp_curve_sample(const RpCurveKeyRecord *keys, int32_t n_keys, int32_t elapsed, int32_t duration)
{
  int32_t now = rp_clamp((int64_t)elapsed * 100 * FINE / rp_max(duration, 1), 0, 100 * FINE);
  int32_t next = 0;
  const RpCurveKeyRecord *from;

  if (n_keys == 0)
    return 0;
  while (next < n_keys && keys[next].at * FINE <= now)
    next++;
  from = &keys[rp_max(next - 1, 0)];
  if (next == 0 || next == n_keys)
    return from->value;
  return rp_ease(from->value, keys[next].value, (keys[next].at - from->at) * FINE, keys[next].ease,
                 now - from->at * FINE);
}
