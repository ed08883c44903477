/* The steps that show art beside the actors: effects and projectiles. */
#include "../state/camera.h"
#include "../state/clips.h"
#include "../state/overlay.h"
#include "../state/points.h"
#include "../tasks/places.h"
#include "steps.h"

/* Of a volley's spread, the part within which its shots land. */
#define LANDING_SHARE 3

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
describe_effect(const RpCue *cue, const RpEffectArt *art, RpLayer layer, int32_t beats)
{
  return (RpOverlay){ .duration = beats,
                      .kind = RP_ITEM_EFFECT,
                      .actor = cue->actor,
                      .tail = get_tail(cue->run->program, art->emitter),
                      .trail = RP_NONE,
                      .point = RP_NONE,
                      .layer = layer,
                      .art = art,
                      .text = RP_NONE };
}

/* What has a time of its own goes with its state. A clip that plays once is let finish. */
static void
show(const RpCue *cue, const RpOverlay *overlay, bool lingers)
{
  if (cue->step->ticks != RP_NONE && !lingers)
    rp_cue_show(cue, overlay);
  else
    rp_overlay_add(cue->run, overlay, cue->context.origin);
}

/* Where @place is: from the feet of @actor if it is on the body. On the screen, a place is where
 * the camera at rest shows it. */
static RpSpot
find_place(const RpRun *run, const RpActor *actor, RpPlace place, RpLayer layer)
{
  RpSpot middle = { run->program->stage->width / 2, run->program->stage->height / 2 };
  RpSpot rest = rp_camera_get_rest(run, run->clock.now);
  RpSpot spot;

  if (place == RP_PLACE_STAGE)
    return layer == RP_LAYER_SCREEN ? middle : rp_place_get_middle(run);
  if (place == RP_PLACE_HOME)
    spot = rp_actor_get_home(run, actor, run->clock.now);
  else if (place == RP_PLACE_HERE)
    spot = rp_actor_locate(actor, (RpSpot){ 0 }, run->clock.now);
  else
    spot = rp_place_get_offset(run, actor, place);
  if (layer == RP_LAYER_SCREEN)
    spot = (RpSpot){ spot.x + middle.x - rest.x, spot.y + middle.y - rest.y };
  return spot;
}

/* Starts @overlay at the actor's @point if it has that, and otherwise at @place; then adds @by. */
static void
hang(const RpCue *cue, RpOverlay *overlay, RpPlace place, int32_t point, RpSpot by)
{
  RpRun *run = cue->run;

  overlay->from = rp_cue_add_offset(cue, find_place(run, cue->actor, place, overlay->layer), by);
  overlay->follows = rp_place_is_on_body(place);
  if (cue->actor == NULL || point == RP_NONE)
    return;
  overlay->point = point;
  overlay->by =
      rp_cue_add_offset(cue, find_place(run, cue->actor, RP_PLACE_FEET, overlay->layer), by);
  overlay->follows |= rp_overlay_find_point(run, overlay, run->clock.now, &overlay->from);
}

/* Leaves @overlay where it is now, whatever its actor does. */
static void
let_go(const RpRun *run, RpOverlay *overlay)
{
  overlay->from = rp_overlay_locate(run, overlay, run->clock.now);
  overlay->follows = false;
}

int32_t
rp_perform_effect(const RpCue *cue, const RpEffectArgs *args)
{
  RpRun *run = cue->run;
  int32_t beats = rp_cue_get_beats(cue, get_own_time(run->program, &args->art));

  if (cue->actor == NULL && args->at != RP_PLACE_STAGE)
    return 0;
  if (cue->actor != NULL)
    rp_point_check(run, cue->actor, args->point, cue->context.origin);
  if (run->history != NULL) {
    RpOverlay effect = describe_effect(cue, &args->art, args->layer, beats);

    hang(cue, &effect, args->at, args->point, args->by);
    if (!args->follow)
      let_go(run, &effect);
    /* It points the way that the performer acts, even when it shows on a target. */
    effect.leftward = rp_actor_get_forward(run, cue->task->self, run->clock.now) < 0;
    show(cue, &effect, args->linger);
  }
  return args->linger ? 0 : beats;
}

/* Puts the @nth shot of a volley in its lane. The lanes are evenly spaced, and are taken from the
 * middle outward, by turns above and below. */
static void
fan_out(RpOverlay *shot, const RpProjectileArgs *args, int32_t nth)
{
  int32_t lane = args->count % 2 == 1 ? (nth + 1) / 2 * 2 : nth / 2 * 2 + 1;
  int32_t rise = (int32_t)rp_scale(args->spread, nth % 2 == 1 ? lane : -lane,
                                   (int32_t)rp_max(args->count - 1, 1));
  /* Steps of the golden ratio look random, and never bunch. */
  int32_t ahead = (int32_t)rp_scale(args->spread, (nth * 1236 + 1000) % 2000 - 1000, 1000);

  shot->arc += rise - rise / (2 * LANDING_SHARE);
  shot->to.x += (shot->leftward ? -ahead : ahead) / LANDING_SHARE;
  shot->to.y -= rise / LANDING_SHARE;
}

static void
shoot(const RpCue *cue, const RpProjectileArgs *args, RpOverlay shot, int32_t stagger)
{
  for (int32_t nth = 0; nth < args->count; nth++) {
    RpOverlay one = shot;

    one.delay = nth * stagger;
    one.duration += one.delay;
    if (one.delay == 0)
      let_go(cue->run, &one);
    fan_out(&one, args, nth);
    show(cue, &one, args->linger);
  }
}

static void
shoot_at_each(const RpCue *cue, const RpProjectileArgs *args, int32_t flight, int32_t stagger)
{
  const RpRun *run = cue->run;
  RpOverlay shot = describe_effect(cue, &args->art, args->layer, flight);
  int32_t cursor = 0;
  const RpActor *target;

  hang(cue, &shot, RP_PLACE_CENTER, args->point, args->by);
  shot.arc = args->arc;
  shot.trail = args->trail;
  shot.tail = (int32_t)rp_max(shot.tail, get_tail(run->program, args->trail));
  shot.flies = true;
  shot.aims = args->aim;
  while ((target = rp_task_next_actor(cue->run, cue->task, args->of, &cursor)) != NULL) {
    shot.target = rp_place_is_on_body(args->to) ? target : NULL;
    shot.to = find_place(run, target, args->to, args->layer);
    shot.leftward = rp_actor_locate(shot.target, shot.to, run->clock.now).x <
                    rp_overlay_locate(run, &shot, run->clock.now).x;
    shoot(cue, args, shot, stagger);
  }
}

int32_t
rp_perform_projectile(const RpCue *cue, const RpProjectileArgs *args)
{
  int32_t flight = rp_cue_get_beats(cue, 0);
  int32_t n_gaps = args->count - 1;
  int32_t stagger = n_gaps > 0 ? rp_clamp(rp_evaluate_ticks(&cue->context, args->stagger, 0), 0,
                                          (RP_MAX_DURATION - flight) / n_gaps)
                               : 0;

  rp_point_check(cue->run, cue->actor, args->point, cue->context.origin);
  if (cue->run->history != NULL && flight > 0)
    shoot_at_each(cue, args, flight, stagger);
  return args->linger ? 0 : flight + n_gaps * stagger;
}
