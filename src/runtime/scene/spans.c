/* A run's tracks and overlays as spans of time, for a timeline to draw. */
#include "../state/overlay.h"
#include "../steps/steps.h"

typedef struct {
  const RpRun *run;
  int32_t first, last; /* in ticks */
  int32_t (*visit)(const RpSpan *span, void *user_data);
  void *user_data;
} Visitor;

/* The channels of each lane, as bits. */
static const uint32_t lane_channels[RP_N_LANES] = {
  [RP_LANE_CLIP] = 1 << RP_CHANNEL_CLIP,
  [RP_LANE_MOTION] = 1 << RP_CHANNEL_X | 1 << RP_CHANNEL_LIFT,
  [RP_LANE_STATE] = 1 << RP_CHANNEL_STATE,
  [RP_LANE_LOOK] = 1 << RP_CHANNEL_OPACITY | 1 << RP_CHANNEL_SCALE | 1 << RP_CHANNEL_ANGLE |
                   1 << RP_CHANNEL_TINT | 1 << RP_CHANNEL_FLASH,
  [RP_LANE_WAIT] = 1 << RP_CHANNEL_WAIT,
};

static const char *
name_step(const RpRun *run, int32_t step)
{
  return step != RP_NONE ? rp_step_names[run->program->steps[step].kind] : NULL;
}

/* Visits @span, which is in beats unless @in_ticks, and returns the start that is wanted next. */
static int32_t
offer(const Visitor *visitor, RpSpan span, bool in_ticks)
{
  const RpClock *clock = &visitor->run->clock;
  int32_t wanted;

  if (!in_ticks) {
    span.start = rp_clock_get_tick(clock, span.start);
    span.end = rp_clock_get_tick(clock, span.end);
  }
  if (span.name == NULL || span.end < visitor->first || span.start > visitor->last)
    return 0;
  wanted = visitor->visit(&span, visitor->user_data);
  return in_ticks ? wanted : rp_clock_get_beat(clock, wanted);
}

/* The span of the segment at @index, without a name if it shows nothing. */
static RpSpan
describe(const RpRun *run, const RpTrack *track, int32_t channel, int32_t index)
{
  const RpSegment *segment = rp_track_get_segment(track, index);
  int32_t next =
      index < track->past.end ? rp_track_get_segment(track, index + 1)->start : RP_FOREVER;
  int32_t open_end = next != RP_FOREVER ? next : (int32_t)rp_max(run->clock.now, segment->start);
  RpSpan span = { segment->start, (int32_t)rp_min(segment->start + segment->duration, next),
                  segment->step, segment->cause };

  if (channel == RP_CHANNEL_STATE) {
    span.name = segment->to != RP_NONE
                    ? rp_run_get_string(run, run->program->states[segment->to].name)
                    : NULL;
    span.end = open_end;
  } else if (channel == RP_CHANNEL_CLIP && segment->duration > 0) {
    span.name = rp_run_get_string(run, segment->name);
    span.end = segment->stays ? open_end : span.end;
  } else if (segment->duration > 0) {
    span.name = name_step(run, segment->step);
  }
  return span;
}

/* @channel is RP_NONE for a track of the camera or the backdrop. */
static void
visit_track(const Visitor *visitor, const RpTrack *track, int32_t channel)
{
  const RpClock *clock = &visitor->run->clock;
  bool in_ticks = track == &visitor->run->camera[RP_CAMERA_SHAKE];
  int32_t last =
      rp_track_search(track, in_ticks ? visitor->last : rp_clock_get_beat(clock, visitor->last));
  int32_t index = rp_track_search(
      track, (in_ticks ? visitor->first : rp_clock_get_beat(clock, visitor->first)) - 1);

  while (index <= last) {
    int32_t wanted = offer(visitor, describe(visitor->run, track, channel, index), in_ticks);

    index = 1 + (wanted > 0 ? (int32_t)rp_max(index, rp_track_search(track, wanted - 1)) : index);
  }
}

static void
visit_overlays(const Visitor *visitor, const RpActor *actor)
{
  const RpRun *run = visitor->run;
  int32_t end = rp_array_find_after(&run->overlays, sizeof(RpOverlay),
                                    rp_clock_get_beat(&run->clock, visitor->last));
  int32_t index = rp_overlays_find(run, rp_clock_get_beat(&run->clock, visitor->first)).first;

  while (index < end) {
    const RpOverlay *overlay = RP_AT(&run->overlays, RpOverlay, index++);

    if (overlay->actor == actor && !rp_overlay_is_number(overlay)) {
      RpSpan span = { overlay->start, overlay->start + overlay->duration - overlay->cut,
                      overlay->step, overlay->cause, name_step(run, overlay->step) };

      index = (int32_t)rp_max(index, rp_array_find_after(&run->overlays, sizeof(RpOverlay),
                                                         offer(visitor, span, false) - 1));
    }
  }
}

void
rp_run_visit_spans(const RpRun *run, int32_t actor, RpLane lane, int32_t first, int32_t last,
                   int32_t (*visit)(const RpSpan *span, void *user_data), void *user_data)
{
  Visitor visitor = { run, (int32_t)rp_max(0, first), last, visit, user_data };
  const RpActor *subject = rp_run_get_actor(run, actor);

  if (lane == RP_LANE_EFFECT)
    visit_overlays(&visitor, subject);
  if (lane == RP_LANE_EFFECT && subject == NULL) {
    visit_track(&visitor, &run->camera[RP_CAMERA_ZOOM], RP_NONE);
    visit_track(&visitor, &run->camera[RP_CAMERA_SHAKE], RP_NONE);
    visit_track(&visitor, &run->backdrop, RP_NONE);
  }
  for (int channel = 0;
       subject != NULL && (unsigned)lane < RP_N_LANES && channel < RP_CHANNEL_STATS; channel++) {
    if (lane_channels[lane] >> channel & 1)
      visit_track(&visitor, &subject->tracks[channel], channel);
  }
}
