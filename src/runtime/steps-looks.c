/* The steps that change how an actor looks, and that show art beside it. */
#include "clips.h"
#include "overlay.h"
#include "places.h"

static RpOverlay
describe_effect(const RpCue *cue, int32_t beats)
{
  return (RpOverlay){ .duration = beats,
                      .kind = RP_ITEM_EFFECT,
                      .actor = cue->actor,
                      .clip = cue->step->clip,
                      .text = RP_NONE };
}

/* @actor may be NULL for the middle of the stage. */
static RpSpot
find_on_body(const RpRun *run, const RpActor *actor, RpPlace place)
{
  RpSpot feet;
  RpSpot offset;

  if (place == RP_PLACE_STAGE)
    return rp_place_get_middle(run);
  if (place == RP_PLACE_HOME)
    return rp_actor_get_home(run, actor, run->clock.now);
  feet = rp_actor_get_position(actor, run->clock.now);
  offset = rp_place_get_offset(run, actor, place);
  return (RpSpot){ feet.x + offset.x,
                   feet.y + offset.y -
                       (int32_t)rp_actor_get(actor, RP_CHANNEL_LIFT, run->clock.now) };
}

int32_t
rp_perform_effect(const RpCue *cue)
{
  RpRun *run = cue->run;
  RpPlace place = cue->step->place;
  RpOverlay effect = describe_effect(
      cue,
      rp_cue_get_beats(
          cue, rp_clip_get_pose_after(run->program, cue->step->clip, RP_NONE, 0, false).duration));

  if (cue->actor == NULL && place != RP_PLACE_STAGE)
    return 0;
  effect.follows = cue->step->flag && place > RP_PLACE_HOME && place < RP_PLACE_STAGE;
  effect.from = rp_cue_add_offset(cue, effect.follows ? rp_place_get_offset(run, cue->actor, place)
                                                      : find_on_body(run, cue->actor, place));
  effect.below = cue->step->mode == RP_LAYER_BELOW;
  /* It points the way that the performer acts, even when it shows on a target. */
  effect.leftward = rp_actor_get_forward(run, cue->task->self, run->clock.now) < 0;
  rp_overlay_add(run, &effect, cue->context.origin);
  return effect.duration;
}

int32_t
rp_perform_projectile(const RpCue *cue)
{
  RpOverlay shot = describe_effect(cue, rp_cue_get_beats(cue, 0));
  int32_t cursor = 0;
  const RpActor *target;

  shot.from = rp_cue_add_offset(cue, find_on_body(cue->run, cue->actor, RP_PLACE_CENTER));
  shot.arc = cue->step->value;
  shot.flies = true;
  shot.aims = cue->step->flag;
  while ((target = rp_task_next_actor(cue->run, cue->task, cue->step->of, &cursor)) != NULL) {
    shot.to = find_on_body(cue->run, target, cue->step->place);
    shot.leftward = shot.to.x < shot.from.x;
    rp_overlay_add(cue->run, &shot, cue->context.origin);
  }
  return shot.duration;
}

/* A flash is not cancelled with its state, which would leave the actor lit. */
int32_t
rp_perform_flash(const RpCue *cue)
{
  RpSegment *flash = rp_run_tween(cue->run, &cue->actor->tracks[RP_CHANNEL_FLASH], 0,
                                  rp_cue_get_beats(cue, 0), cue->context.origin);

  flash->from = cue->step->value;
  flash->ease = RP_EASE_IN;
  flash->color = cue->step->color;
  return flash->duration;
}

static int32_t
ease_to(const RpCue *cue, RpChannel channel, int64_t value)
{
  return rp_cue_tween(cue, channel, value, rp_cue_get_beats(cue, 0))->duration;
}

int32_t
rp_perform_tint(const RpCue *cue)
{
  int32_t beats = ease_to(cue, RP_CHANNEL_TINT, cue->step->value);

  /* A tint that is being removed fades in the color that it had. */
  if (cue->step->value > 0)
    cue->actor->tracks[RP_CHANNEL_TINT].last.color = cue->step->color;
  return beats;
}

int32_t
rp_perform_fade(const RpCue *cue)
{
  return ease_to(cue, RP_CHANNEL_OPACITY, cue->step->value);
}

int32_t
rp_perform_scale(const RpCue *cue)
{
  return ease_to(cue, RP_CHANNEL_SCALE, cue->step->value);
}

int32_t
rp_perform_spin(const RpCue *cue)
{
  int32_t now = cue->run->clock.now;

  return ease_to(cue, RP_CHANNEL_ANGLE,
                 rp_actor_get(cue->actor, RP_CHANNEL_ANGLE, now) +
                     (int64_t)rp_actor_get_forward(cue->run, cue->actor, now) * cue->step->value);
}
