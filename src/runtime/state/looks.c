#include "looks.h"

void
rp_looks_settle(RpRun *run, RpTrack *track, bool is_angle, int64_t value, int32_t beats,
                RpOrigin origin)
{
  RpEase ease = track->last.ease == RP_EASE_SWITCH ? RP_EASE_SWITCH : RP_EASE_OUT;

  if (is_angle)
    value += 360 * rp_scale(rp_track_get_value(track, run->clock.now) - value, 1, 360);
  if (value != track->last.to || value != rp_track_get_value(track, run->clock.now))
    rp_run_tween(run, track, value, beats, origin)->ease = ease;
}

void
rp_looks_restore(RpRun *run, RpActor *actor, int32_t beats, RpOrigin origin)
{
  for (RpChannel channel = RP_CHANNEL_OPACITY; channel <= RP_CHANNEL_TINT; channel++) {
    if (actor->tracks[channel].last.cause != origin.cause)
      rp_looks_settle(run, &actor->tracks[channel], channel == RP_CHANNEL_ANGLE,
                      actor->initial[channel], beats, origin);
  }
}
