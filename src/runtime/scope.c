#include "scope.h"

#include <stdlib.h>

#include "clips.h"
#include "health.h"

/* How long an actor takes to come down from a jump that was cut short. */
#define LANDING_BEATS 6

typedef struct {
  RpActor *actor;
  RpChannel channel;
} Claim;

void
rp_scope_claim(RpRun *run, RpScope *scope, RpActor *actor, RpChannel channel)
{
  if (actor->tracks[channel].owner != scope->serial &&
      RP_APPEND(&scope->claims, &run->budget, Claim, actor, channel))
    actor->tracks[channel].owner = scope->serial;
}

static void
cancel(RpRun *run, const RpScope *scope, Claim claim)
{
  RpTrack *track = &claim.actor->tracks[claim.channel];
  RpOrigin origin = scope->origin;
  int32_t now = run->clock.now;

  if (track->owner != scope->serial)
    return;
  if (claim.channel == RP_CHANNEL_CLIP)
    rp_clip_stop(run, claim.actor, origin);
  else if (now - track->last.start >= track->last.duration)
    return;
  else if (claim.channel == RP_CHANNEL_LIFT)
    rp_run_tween(run, track, 0, LANDING_BEATS, origin);
  else
    rp_run_tween(run, track, rp_track_get_value(track, now), 0, origin);
}

void
rp_scope_wind_up(RpRun *run, RpScope *scope)
{
  rp_health_settle(run, scope, true);
  for (int32_t i = 0; i < scope->claims.end; i++)
    cancel(run, scope, *RP_AT(&scope->claims, Claim, i));
}

void
rp_scope_clear(void *scope)
{
  free(((RpScope *)scope)->claims.items);
  free(((RpScope *)scope)->dying.items);
}
