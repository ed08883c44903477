#include "track.h"

#include "../base/arithmetic.h"
#include "curve.h"

int64_t
rp_segment_interpolate(const RpSegment *segment, int32_t elapsed)
{
  int64_t change = segment->to - segment->from;

  if (elapsed <= 0)
    return segment->from;
  if (segment->ease == RP_EASE_KEYS)
    return segment->from +
           rp_curve_scale(segment->keys, segment->n_keys, change, elapsed, segment->duration);
  return segment->from + rp_ease_change(change, segment->ease, elapsed, segment->duration);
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
