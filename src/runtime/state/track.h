/* A track: how one value changes over time, as segments in order of their start.
 *
 * The latest segment to have started wins, so the value at any tick is one search away. */
#pragma once

#include "../base/array.h"
#include "../program/format.h"

typedef struct {
  int32_t start, duration;
  int32_t step, cause; /* what made it */
  union {
    struct { /* a number on its way from one value to another */
      int64_t from, to;
      uint16_t ease; /* an RpEase */
      uint16_t n_keys;
      uint32_t color;
      const RpCurveKeyRecord *keys; /* for RP_EASE_KEYS, in the program */
    };
    struct { /* a clip; the actor is idle once it is over */
      int32_t name;
      int32_t clip; /* RP_NONE where the art has none of that name */
      int32_t speed;
      int32_t phase; /* how far into the clip it starts */
      bool stays;    /* it loops or holds until the next segment */
    };
  };
} RpSegment;

typedef struct {
  RpSegment last;
  uint32_t owner; /* the serial of the scope that may cancel the last segment, or 0 */
  bool changed;   /* since it was reset */
  RpArray past;   /* the segments before it, if the run keeps them */
} RpTrack;

/* Empties @track, which then has @value from the start of time. */
static inline void
rp_track_reset(RpTrack *track, int64_t value)
{
  track->last = (RpSegment){ .step = RP_NONE, .cause = RP_NONE, .from = value, .to = value };
  track->owner = 0;
  track->changed = false;
  rp_array_reset(&track->past);
}

/* Appends a copy of the last segment, to fill in. With a NULL @budget, the track keeps no past. */
static inline RpSegment *
rp_track_append(RpTrack *track, RpBudget *budget)
{
  if (budget != NULL && rp_array_make_room(&track->past, sizeof(RpSegment), budget))
    *RP_AT(&track->past, RpSegment, track->past.end++) = track->last;
  track->owner = 0;
  track->changed = true;
  return &track->last;
}

/* A segment by index. The last one's is the end of the past. */
static inline const RpSegment *
rp_track_get_segment(const RpTrack *track, int32_t index)
{
  return index < track->past.end ? RP_AT(&track->past, RpSegment, index) : &track->last;
}

/* The index of the segment in force at @tick, or of the earliest that is remembered. */
int32_t rp_track_search(const RpTrack *track, int32_t tick);
/* Fetches what that search will read, so that many tracks wait for memory at once. */
void rp_track_prefetch(const RpTrack *track, int32_t tick);

/* The segment in force at @tick. */
static inline const RpSegment *
rp_track_find(const RpTrack *track, int32_t tick)
{
  return tick >= track->last.start ? &track->last
                                   : rp_track_get_segment(track, rp_track_search(track, tick));
}

/* The value of a segment that is still under way, @elapsed ticks after its start. */
int64_t rp_segment_interpolate(const RpSegment *segment, int32_t elapsed);

static inline int64_t
rp_segment_get_value(const RpSegment *segment, int32_t tick)
{
  if (segment->duration > 0 && tick - segment->start < segment->duration)
    return rp_segment_interpolate(segment, tick - segment->start);
  return segment->ease == RP_EASE_ARC ? segment->from : segment->to;
}

/* A value on its way from @from to @to, after @elapsed of @duration. */
static inline int32_t
rp_ease(int32_t from, int32_t to, int32_t duration, RpEase how, int32_t elapsed)
{
  return (int32_t)rp_segment_get_value(
      &(RpSegment){ .duration = duration, .from = from, .to = to, .ease = how }, elapsed);
}

static inline int64_t
rp_track_get_value(const RpTrack *track, int32_t tick)
{
  return rp_segment_get_value(rp_track_find(track, tick), tick);
}

/* Drops the segments that are no longer in force at @tick. */
void rp_track_forget(RpTrack *track, int32_t tick);
