#include "scope.h"

#include <stdlib.h>

#include "clips.h"
#include "looks.h"
#include "overlay.h"

/* How long an actor takes to come down from a jump that was cut short. */
#define LANDING_BEATS 6

static void
claim_track(RpRun *run, RpScope *scope, RpTrack *track, RpClaim claim)
{
  if (track->owner == scope->serial ||
      !rp_array_make_room(&scope->claims, sizeof(RpClaim), &run->budget))
    return;
  *RP_AT(&scope->claims, RpClaim, scope->claims.end++) = claim;
  track->owner = scope->serial;
}

void
rp_scope_claim(RpRun *run, RpScope *scope, RpActor *actor, RpChannel channel)
{
  claim_track(run, scope, &actor->tracks[channel], (RpClaim){ actor, channel });
}

void
rp_scope_claim_look(RpRun *run, RpScope *scope, RpTrack *track, int64_t before, int64_t usual)
{
  claim_track(run, scope, track, (RpClaim){ .look = track, .before = before, .usual = usual });
}

void
rp_scope_claim_overlay(RpRun *run, RpScope *scope, int32_t overlay)
{
  (void)RP_APPEND(&scope->claims, &run->budget, RpClaim, .overlay = overlay);
}

static bool
is_under_way(const RpRun *run, const RpTrack *track)
{
  return run->clock.now - track->last.start < track->last.duration;
}

static void
cancel_channel(RpRun *run, const RpScope *scope, const RpClaim *claim)
{
  RpTrack *track = &claim->actor->tracks[claim->channel];

  if (track->owner != scope->serial)
    return;
  if (claim->channel == RP_CHANNEL_CLIP)
    rp_clip_stop(run, claim->actor, scope->origin);
  else if (is_under_way(run, track) && claim->channel == RP_CHANNEL_LIFT)
    rp_run_tween(run, track, 0, LANDING_BEATS, scope->origin);
  else if (is_under_way(run, track))
    rp_run_tween(run, track, rp_track_get_value(track, run->clock.now), 0, scope->origin);
}

/* A look stays if its last step has ended. Otherwise it goes back, unless it was going back. */
static void
cancel_look(RpRun *run, const RpScope *scope, const RpClaim *claim, uint64_t kinds_ahead)
{
  const RpSegment *last = &claim->look->last;
  int32_t kind;
  bool is_angle;

  if (claim->look->owner != scope->serial)
    return;
  claim->look->owner = 0;
  kind = run->program->steps[last->step].kind;
  is_angle = kind == RP_STEP_KIND(spin);
  if (is_under_way(run, claim->look) || (kinds_ahead >> kind & 1) != 0)
    rp_looks_settle(run, claim->look, is_angle,
                    (is_angle ? last->to % 360 : last->to) == claim->usual ? claim->usual
                                                                           : claim->before,
                    RP_SETTLING_BEATS, scope->origin);
}

void
rp_scope_cancel(RpRun *run, RpScope *scope, uint64_t kinds_ahead)
{
  for (int32_t i = 0; i < scope->claims.end; i++) {
    const RpClaim *claim = RP_AT(&scope->claims, RpClaim, i);

    if (claim->actor != NULL)
      cancel_channel(run, scope, claim);
    else if (claim->look != NULL)
      cancel_look(run, scope, claim, kinds_ahead);
    else
      rp_overlay_cut(run, claim->overlay);
  }
}

void
rp_scope_clear(void *scope)
{
  free(((RpScope *)scope)->claims.items);
  free(((RpScope *)scope)->dying.items);
}
