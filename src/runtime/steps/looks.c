/* The steps that change how an actor looks. */
#include "../tasks/cue.h"
#include "steps.h"

/* A flash is not cancelled with its state, which would leave the actor lit. */
int32_t
rp_perform_flash(const RpCue *cue, const RpFlashArgs *args)
{
  RpSegment *flash = rp_run_tween(cue->run, &cue->actor->tracks[RP_CHANNEL_FLASH], 0,
                                  rp_cue_get_beats(cue, 0), cue->context.origin);

  flash->from = args->strength;
  flash->ease = RP_EASE_IN;
  flash->color = args->color;
  return flash->duration;
}

static int32_t
ease_to(const RpCue *cue, RpSlice easing, RpChannel channel, int64_t value)
{
  RpSegment *segment =
      rp_cue_tween_look(cue, &cue->actor->tracks[channel], value, cue->actor->initial[channel],
                        rp_cue_get_beats(cue, 0), RP_EASE_LINEAR);

  return rp_cue_ease(cue, segment, easing)->duration;
}

int32_t
rp_perform_tint(const RpCue *cue, const RpTintArgs *args)
{
  int32_t beats = ease_to(cue, args->ease, RP_CHANNEL_TINT, args->strength);

  /* A tint that is being removed fades in the color that it had. */
  if (args->strength > 0)
    cue->actor->tracks[RP_CHANNEL_TINT].last.color = args->color;
  return beats;
}

int32_t
rp_perform_fade(const RpCue *cue, const RpFadeArgs *args)
{
  return ease_to(cue, args->ease, RP_CHANNEL_OPACITY, args->opacity);
}

int32_t
rp_perform_scale(const RpCue *cue, const RpScaleArgs *args)
{
  return ease_to(cue, args->ease, RP_CHANNEL_SCALE, args->size);
}

int32_t
rp_perform_spin(const RpCue *cue, const RpSpinArgs *args)
{
  int32_t now = cue->run->clock.now;

  return ease_to(cue, args->ease, RP_CHANNEL_ANGLE,
                 rp_actor_get(cue->actor, RP_CHANNEL_ANGLE, now) +
                     (int64_t)rp_actor_get_forward(cue->run, cue->actor, now) * args->degrees);
}
