#include "track.h"

#include "../base/arithmetic.h"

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
rp_segment_interpolate(const RpSegment *segment, int32_t elapsed)
{
  int64_t change = segment->to - segment->from;

  if (elapsed <= 0)
    return segment->from;
  if (segment->ease == RP_EASE_LINEAR)
    return segment->from + rp_scale(change, elapsed, segment->duration);
  return segment->from +
         rp_scale(change,
                  apply_ease(segment->ease, (int32_t)((int64_t)elapsed * ONE / segment->duration)),
                  ONE);
}

int32_t
rp_track_search(const RpTrack *track, int32_t tick)
{
  if (tick >= track->last.start)
    return track->past.end;
  return (int32_t)rp_max(rp_array_find_after(&track->past, sizeof(RpSegment), tick) - 1,
                         track->past.first);
}

void
rp_track_forget(RpTrack *track, int32_t tick)
{
  rp_array_forget(&track->past, sizeof(RpSegment), rp_track_search(track, tick));
}
