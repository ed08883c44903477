/* The items of effects, projectiles, numbers, popups and banners. */
#include "../state/clips.h"
#include "../state/overlay.h"
#include "particles.h"

#define TEXT_RISE 44
#define TEXT_GAP 34 /* above the head, to clear the health bar */
#define LINE_HEIGHT 30
#define MAX_LINES 6
#define FADE_BEATS 12
#define POP_BEATS 8

static int32_t
ease(int32_t from, int32_t to, int32_t duration, RpEase how, int32_t elapsed)
{
  return (int32_t)rp_segment_get_value(
      &(RpSegment){ .duration = duration, .from = from, .to = to, .ease = how }, elapsed);
}

/* @offset from the feet of @actor, which may be NULL, wherever those are at @beat. */
static RpSpot
follow(RpSpot offset, const RpActor *actor, int32_t beat)
{
  RpSpot feet = actor != NULL ? rp_actor_get_position(actor, beat) : (RpSpot){ 0 };
  int32_t lift = actor != NULL ? (int32_t)rp_actor_get(actor, RP_CHANNEL_LIFT, beat) : 0;

  return (RpSpot){ feet.x + offset.x, feet.y - lift + offset.y };
}

static void
sample_flight(const RpOverlay *overlay, int32_t elapsed, RpItem *item)
{
  RpSpot to = follow(overlay->to, overlay->target, overlay->start + elapsed);
  int64_t dx = to.x - overlay->from.x;
  /* The slope of the arc falls steadily from 4 arcs a flight to minus that. */
  int64_t dy = to.y - overlay->from.y -
               (int64_t)4 * overlay->arc * (overlay->duration - 2 * elapsed) / overlay->duration;

  item->x = ease(overlay->from.x, to.x, overlay->duration, RP_EASE_LINEAR, elapsed);
  item->y = ease(overlay->from.y, to.y, overlay->duration, RP_EASE_LINEAR, elapsed) -
            ease(0, overlay->arc, overlay->duration, RP_EASE_ARC, elapsed);
  if (overlay->aims)
    item->angle = overlay->leftward ? rp_bearing(-dx, -dy) : rp_bearing(dx, dy);
}

/* Where an effect is @elapsed beats into its time, and how it is posed. Its art and its particles
 * both start from this. */
static RpItem
pose_effect(const RpSampler *sampler, const RpOverlay *overlay, int32_t elapsed)
{
  RpSpot spot = follow(overlay->from, overlay->follows ? overlay->actor : NULL, sampler->beat);
  RpItem pose = { .x = spot.x,
                  .y = spot.y,
                  .scale = 100,
                  .opacity = overlay->art->opacity,
                  .facing = overlay->leftward ? 4 : 6,
                  .mirror = overlay->art->mirror && overlay->leftward,
                  .step = overlay->step };

  if (overlay->flies)
    sample_flight(overlay, elapsed, &pose);
  return pose;
}

/* @item may be NULL. */
static void
take_pose(RpItem *item, const RpItem *pose)
{
  if (item == NULL)
    return;
  item->scale = pose->scale;
  item->angle = pose->angle;
  item->opacity = pose->opacity;
  item->color = pose->color;
  item->tint = pose->tint;
  item->facing = pose->facing;
  item->mirror = pose->mirror;
  item->on_screen = pose->on_screen;
  item->step = pose->step;
}

static void
add_art(RpSampler *sampler, int32_t index, const RpItem *pose)
{
  const RpProgram *program = sampler->run->program;
  const RpOverlay *overlay = rp_overlay_get(sampler->run, index);
  int32_t elapsed = sampler->beat - overlay->start;
  RpPose art =
      rp_clip_get_pose_after(program, overlay->art->clip, RP_NONE, elapsed, overlay->flies);
  RpItem *item;

  if ((art.clip == NULL && overlay->art->emitter != RP_NONE) || !rp_sampler_reserve(sampler, 1))
    return;
  item = rp_sampler_append(sampler, RP_ITEM_EFFECT, overlay->actor, pose->x, pose->y);
  rp_item_identify(item, index);
  take_pose(item, pose);
  item->picture = rp_pose_get_picture(program, &art, item->facing);
  item->mirror ^= overlay->art->mirror && art.clip != NULL && art.clip->faces_left;
  item->blend = overlay->art->blend;
  item->scale = art.clip != NULL ? art.clip->scale : 100;
  item->value = overlay->flies ? overlay->duration / 3 : elapsed;
  item->max = overlay->duration;
}

/* The births each second that lay a projectile's trail as thickly as its emitter asks. */
static int32_t
get_trail_rate(const RpProgram *program, const RpOverlay *shot)
{
  RpSpot to = follow(shot->to, shot->target, shot->start);
  int64_t way = rp_measure(to.x - shot->from.x, to.y - shot->from.y);

  return rp_clamp(way * program->emitters[shot->trail].trail * RP_TICKS_PER_SECOND / 100 /
                      shot->duration,
                  0, RP_MAX_PARTICLE_RATE);
}

/* Each piece of a trail stays where the projectile passed. */
static void
add_trail(RpSampler *sampler, int32_t index, int32_t flown)
{
  const RpOverlay *shot = rp_overlay_get(sampler->run, index);
  int32_t stride = (shot->duration + RP_TRAIL_PIECES - 1) / RP_TRAIL_PIECES;
  int32_t rate = get_trail_rate(sampler->run->program, shot);

  for (int32_t start = 0; start < flown; start += stride) {
    int32_t end = (int32_t)rp_min(start + stride, flown);
    RpItem from = pose_effect(sampler, shot, start), to = pose_effect(sampler, shot, end);
    RpItem *piece =
        rp_sampler_add_particles(sampler, shot->actor, (RpSpot){ from.x, from.y },
                                 &(RpEmission){ shot->trail, RP_EMISSION_TRAIL + start / stride,
                                                index, sampler->beat - shot->start, end });

    if (piece == NULL)
      continue;
    take_pose(piece, &from);
    piece->angle = 0;
    piece->trail += start;
    piece->rate += rate;
    piece->travel_x = to.x - from.x;
    piece->travel_y = to.y - from.y;
  }
}

static void
add_effect(RpSampler *sampler, int32_t index)
{
  const RpOverlay *overlay = rp_overlay_get(sampler->run, index);
  int32_t age = sampler->beat - overlay->start, span = overlay->duration - overlay->cut;
  int32_t elapsed = (int32_t)rp_min(age, span);
  RpItem pose = pose_effect(sampler, overlay, elapsed);

  if (overlay->trail != RP_NONE)
    add_trail(sampler, index, elapsed);
  if (age < span)
    add_art(sampler, index, &pose);
  take_pose(rp_sampler_add_particles(
                sampler, overlay->actor, (RpSpot){ pose.x, pose.y },
                &(RpEmission){ overlay->art->emitter, RP_EMISSION_EFFECT, index, age, span }),
            &pose);
}

/* How far a text has risen: by itself, or as far as keeps it a line clear of the later ones. */
static int32_t
get_rise(const RpRun *run, const RpOverlay *text, int32_t beat)
{
  int32_t rise = 0;

  for (int32_t line = 0; line < MAX_LINES && text != NULL && text->start <= beat; line++) {
    rise = (int32_t)rp_max(rise,
                           line * LINE_HEIGHT + ease(TEXT_GAP, TEXT_GAP + TEXT_RISE, text->duration,
                                                     RP_EASE_OUT, beat - text->start));
    text = text->next_text != RP_NONE ? rp_overlay_get(run, text->next_text) : NULL;
  }
  return rise;
}

static void
sample_text(const RpRun *run, const RpOverlay *overlay, int32_t beat, RpItem *item)
{
  int32_t elapsed = beat - overlay->start;

  item->opacity = (int32_t)rp_min(100, (int64_t)100 * (overlay->duration - elapsed) / FADE_BEATS);
  if (overlay->kind == RP_ITEM_BANNER) {
    item->opacity =
        (int32_t)rp_min(item->opacity, ease(30, 100, POP_BEATS, RP_EASE_LINEAR, elapsed));
    item->x += ease(overlay->leftward ? TEXT_RISE : -TEXT_RISE, 0, POP_BEATS, RP_EASE_OUT, elapsed);
    item->on_screen = true;
    return;
  }
  item->y -= get_rise(run, overlay, beat);
  item->scale = ease(overlay->crit ? 170 : 130, 100, POP_BEATS, RP_EASE_OUT, elapsed);
}

/* No number floats over nobody. */
static bool
shows(const RpOverlay *overlay, int32_t beat)
{
  return !rp_overlay_is_over(overlay, beat) &&
         (!rp_overlay_is_number(overlay) ||
          rp_actor_get_held(overlay->actor, RP_CHANNEL_PRESENT, beat));
}

static void
add_text(const RpSampler *sampler, int32_t index)
{
  const RpOverlay *overlay = rp_overlay_get(sampler->run, index);
  RpSpot spot = follow(overlay->from, overlay->follows ? overlay->actor : NULL, sampler->beat);
  RpItem *item = rp_sampler_append(sampler, overlay->kind, overlay->actor, spot.x, spot.y);

  rp_item_identify(item, index);
  item->color = overlay->color;
  item->facing = overlay->leftward ? 4 : 6;
  item->crit = overlay->crit;
  item->value = overlay->value;
  item->step = overlay->step;
  item->text = rp_run_get_string(sampler->run, overlay->text);
  sample_text(sampler->run, overlay, sampler->beat, item);
  if (!item->on_screen)
    rp_sampler_keep_text_in_view(sampler, item, spot);
}

void
rp_sampler_add_overlays(RpSampler *sampler, RpSlice overlays, bool effects, bool below)
{
  RP_FOR_EACH (i, overlays) {
    const RpOverlay *overlay = rp_overlay_get(sampler->run, i);

    if ((overlay->kind == RP_ITEM_EFFECT) != effects || overlay->below != below ||
        !shows(overlay, sampler->beat))
      continue;
    if (effects)
      add_effect(sampler, i);
    else if (rp_sampler_reserve(sampler, 1))
      add_text(sampler, i);
  }
}
