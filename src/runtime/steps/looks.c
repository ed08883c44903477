/* The steps that change how an actor looks, and that show art beside it. */
#include "../state/clips.h"
#include "../state/overlay.h"
#include "../tasks/places.h"
#include "steps.h"

static int32_t
get_tail(const RpProgram *program, int32_t emitter)
{
  return emitter != RP_NONE ? rp_emitter_get_longest_life(&program->emitters[emitter]) : 0;
}

/* How long @art shows unless its step says. */
static int32_t
get_own_time(const RpProgram *program, const RpEffectArt *art)
{
  return art->clip == RP_NONE && art->emitter != RP_NONE
             ? program->emitters[art->emitter].ticks
             : rp_clip_get_pose_after(program, art->clip, RP_NONE, 0, false).duration;
}

static RpOverlay
describe_effect(const RpCue *cue, const RpEffectArt *art, int32_t beats)
{
  return (RpOverlay){ .duration = beats,
                      .kind = RP_ITEM_EFFECT,
                      .actor = cue->actor,
                      .art = art,
                      .text = RP_NONE,
                      .tail = get_tail(cue->run->program, art->emitter),
                      .trail = RP_NONE };
}

/* What has a time of its own goes with its state. A clip that plays once is let finish. */
static void
show(const RpCue *cue, const RpOverlay *overlay)
{
  int32_t index = cue->run->overlays.end;

  rp_overlay_add(cue->run, overlay, cue->context.origin);
  if (cue->task->scope->kind == RP_SCOPE_KIND_STATE && cue->step->ticks != RP_NONE &&
      cue->run->overlays.end > index)
    rp_scope_claim_overlay(cue->run, cue->task->scope, index);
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
rp_perform_effect(const RpCue *cue, const RpEffectArgs *args)
{
  RpRun *run = cue->run;
  RpPlace place = args->at;
  RpOverlay effect = describe_effect(cue, &args->art,
                                     rp_cue_get_beats(cue, get_own_time(run->program, &args->art)));

  if (cue->actor == NULL && place != RP_PLACE_STAGE)
    return 0;
  effect.follows = args->follow && rp_place_is_on_body(place);
  effect.from = rp_cue_add_offset(cue,
                                  effect.follows ? rp_place_get_offset(run, cue->actor, place)
                                                 : find_on_body(run, cue->actor, place),
                                  args->by);
  effect.below = args->layer == RP_LAYER_BELOW;
  /* It points the way that the performer acts, even when it shows on a target. */
  effect.leftward = rp_actor_get_forward(run, cue->task->self, run->clock.now) < 0;
  show(cue, &effect);
  return effect.duration;
}

int32_t
rp_perform_projectile(const RpCue *cue, const RpProjectileArgs *args)
{
  RpOverlay shot = describe_effect(cue, &args->art, rp_cue_get_beats(cue, 0));
  int32_t cursor = 0;
  const RpActor *target;

  shot.from = rp_cue_add_offset(cue, find_on_body(cue->run, cue->actor, RP_PLACE_CENTER), args->by);
  shot.arc = args->arc;
  shot.trail = args->trail;
  shot.tail =
      shot.duration > 0 ? (int32_t)rp_max(shot.tail, get_tail(cue->run->program, args->trail)) : 0;
  shot.flies = true;
  shot.aims = args->aim;
  while ((target = rp_task_next_actor(cue->run, cue->task, args->of, &cursor)) != NULL) {
    shot.to = find_on_body(cue->run, target, args->to);
    shot.leftward = shot.to.x < shot.from.x;
    if (rp_place_is_on_body(args->to)) {
      shot.target = target;
      shot.to = rp_place_get_offset(cue->run, target, args->to);
    }
    show(cue, &shot);
  }
  return shot.duration;
}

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
ease_to(const RpCue *cue, RpEase ease, RpChannel channel, int64_t value)
{
  return rp_cue_tween_look(cue, &cue->actor->tracks[channel], value, cue->actor->initial[channel],
                           rp_cue_get_beats(cue, 0), ease)
      ->duration;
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
