#include "curve.h"

#include "../base/arithmetic.h"

/* The steps that a percent of the life is divided into. */
#define FINE 1000
/* Progress runs from 0 to this. */
#define ONE 32768

static int32_t
square(int32_t t)
{
  return t * t / ONE;
}

static int32_t
apply_ease(RpEase ease, int32_t t)
{
  int32_t rest = ONE - t;

  switch (ease) {
  case RP_EASE_IN:
    return square(t);
  case RP_EASE_OUT:
    return ONE - square(rest);
  case RP_EASE_IN_OUT:
    return t < ONE / 2 ? 2 * square(t) : ONE - 2 * square(rest);
  case RP_EASE_OVERSHOOT:
    return ONE + (17 * square(rest) - 27 * (square(rest) * rest / ONE)) / 10;
  case RP_EASE_ARC:
    return t * rest / (ONE / 4);
  case RP_EASE_SWITCH:
    return t < ONE / 2 ? 0 : ONE;
  default:
    return t;
  }
}

int64_t
rp_ease_change(int64_t change, RpEase ease, int32_t elapsed, int32_t duration)
{
  if (ease == RP_EASE_LINEAR)
    return rp_scale(change, elapsed, duration);
  return rp_scale(change, apply_ease(ease, (int32_t)((int64_t)elapsed * ONE / duration)), ONE);
}

int64_t
rp_curve_scale(const RpCurveKeyRecord *keys, int32_t n_keys, int64_t whole, int32_t elapsed,
               int32_t duration)
{
  int32_t now = rp_clamp((int64_t)elapsed * 100 * FINE / rp_max(duration, 1), 0, 100 * FINE);
  int32_t next = 0;
  const RpCurveKeyRecord *key;
  int64_t from;

  if (n_keys == 0)
    return 0;
  while (next < n_keys && keys[next].at * FINE <= now)
    next++;
  key = &keys[rp_max(next - 1, 0)];
  from = rp_scale(whole, key->value, 100);
  if (next == 0 || next == n_keys)
    return from;
  return from + rp_ease_change(rp_scale(whole, keys[next].value, 100) - from, keys[next].ease,
                               now - key->at * FINE, (keys[next].at - key->at) * FINE);
}
