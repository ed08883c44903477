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

static inline int32_t
get_start(const RpTrack *track, int32_t index)
{
  return RP_AT(&track->past, RpSegment, index)->start;
}

/* Where in the past @tick lies if the battle keeps its pace; RP_NONE if it lies outside. */
static inline int32_t
guess_index(const RpTrack *track, int32_t tick)
{
  int32_t first = track->past.first, count = track->past.end - first;

  if (tick >= track->last.start || count == 0 || tick < get_start(track, first))
    return RP_NONE;
  return first + (int32_t)(((int64_t)tick - get_start(track, first)) * count /
                           ((int64_t)track->last.start - get_start(track, first)));
}

void
rp_track_prefetch(const RpTrack *track, int32_t tick)
{
#ifdef __GNUC__
  int32_t index = guess_index(track, tick);

  if (index != RP_NONE) {
    __builtin_prefetch(RP_AT(&track->past, RpSegment, index));
    __builtin_prefetch(RP_AT(&track->past, RpSegment, index + 1));
  }
#endif
}

/* Spreading from a guess keeps the search within a few cache lines. */
int32_t
rp_track_search(const RpTrack *track, int32_t tick)
{
  int32_t first = track->past.first, end = track->past.end;
  int32_t low = guess_index(track, tick), high = low + 1;

  if (low == RP_NONE)
    return tick >= track->last.start ? end : first;
  for (int32_t stride = 1; get_start(track, low) > tick; stride *= 2) {
    high = low;
    low = (int32_t)rp_max(low - stride, first);
  }
  for (int32_t stride = 1; high < end && get_start(track, high) <= tick; stride *= 2) {
    low = high;
    high = (int32_t)rp_min((int64_t)high + stride, end);
  }
  while (high - low > 1) {
    int32_t middle = low + (high - low) / 2;

    if (get_start(track, middle) <= tick)
      low = middle;
    else
      high = middle;
  }
  return low;
}

void
rp_track_forget(RpTrack *track, int32_t tick)
{
  rp_array_forget(&track->past, sizeof(RpSegment), rp_track_search(track, tick));
}
