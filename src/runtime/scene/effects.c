/* The items of effects and projectiles, each in its layer. */
#include <stdlib.h>

#include "../base/color.h"
#include "../state/clips.h"
#include "../state/curve.h"
#include "particles.h"
#include "strands.h"

static int32_t
get_life(const RpOverlay *effect)
{
  return effect->duration - effect->delay;
}

/* The two ends of a shot's way, as they are @elapsed beats into its life. */
static void
find_ends(const RpRun *run, const RpOverlay *shot, int32_t elapsed, RpSpot *from, RpSpot *to)
{
  *from = rp_overlay_locate(run, shot, shot->start + shot->delay);
  *to = rp_actor_locate(shot->target, shot->to, shot->start + shot->delay + elapsed);
}

/* Where an effect or shot is, @elapsed beats into its life. */
static RpSpot
locate(const RpRun *run, const RpOverlay *effect, int32_t elapsed)
{
  int32_t life = get_life(effect);
  RpSpot from, to;

  if (!effect->flies)
    return rp_overlay_locate(run, effect, effect->start + elapsed);
  find_ends(run, effect, elapsed, &from, &to);
  return (RpSpot){ rp_ease(from.x, to.x, life, RP_EASE_LINEAR, elapsed),
                   rp_ease(from.y, to.y, life, RP_EASE_LINEAR, elapsed) -
                       rp_ease(0, effect->arc, life, RP_EASE_ARC, elapsed) };
}

/* The angle that points a shot along its way. */
static int32_t
get_heading(const RpRun *run, const RpOverlay *shot, int32_t elapsed)
{
  int32_t life = get_life(shot);
  RpSpot from, to;
  int64_t dx, dy;

  find_ends(run, shot, elapsed, &from, &to);
  dx = to.x - from.x;
  /* The slope of the arc falls steadily from 4 arcs a flight to minus that. */
  dy = to.y - from.y - (int64_t)4 * shot->arc * (life - 2 * elapsed) / life;
  return shot->leftward ? rp_bearing(-dx, -dy) : rp_bearing(dx, dy);
}

/* With only an end tint, it starts out white. */
static uint32_t
find_tint(const RpEffectArt *art, int32_t age, int32_t life)
{
  uint32_t first = art->tint != RP_NONE ? art->tint : 0xffffff;
  int32_t part =
      rp_ease(0, UINT8_MAX, (int32_t)rp_max(life, 1), art->tint_ease, (int32_t)rp_min(age, life));

  return art->end_tint != RP_NONE
             ? rp_color_mix(first, art->end_tint, rp_clamp(part, 0, UINT8_MAX), UINT8_MAX)
             : first;
}

/* @age is out of @life, which for particles takes in their tail. */
static void
apply_curves(const RpProgram *program, const RpOverlay *effect, int32_t age, int32_t life,
             RpItem *pose)
{
  const RpEffectArt *art = effect->art;
  int32_t angle = rp_curve_get(program, art->angle, age, life) % 360;

  pose->opacity = rp_clamp(rp_curve_get(program, art->opacity, age, life), 0, 100);
  pose->scale = rp_clamp(rp_curve_get(program, art->scale, age, life), 0, 10000);
  pose->angle += pose->mirror ? -angle : angle;
  if (art->tint != RP_NONE || art->end_tint != RP_NONE) {
    pose->color = find_tint(art, age, life);
    pose->tint = rp_clamp(rp_curve_get(program, art->tint_strength, age, life), 0, 100);
  }
}

/* Where an effect is at @age, and how it is posed. Its art and its particles both start from this.
 * A shot stays where it ends. */
static RpItem
pose_effect(const RpRun *run, const RpOverlay *effect, int32_t age, int32_t life)
{
  int32_t elapsed = effect->flies ? (int32_t)rp_min(age, get_life(effect) - effect->cut) : age;
  RpSpot spot = locate(run, effect, elapsed);
  RpItem pose = { .x = spot.x,
                  .y = spot.y,
                  .angle = effect->aims ? get_heading(run, effect, elapsed) : 0,
                  .facing = effect->leftward ? 4 : 6,
                  .mirror = effect->art->mirror && effect->leftward,
                  .on_screen = effect->layer == RP_LAYER_SCREEN,
                  .step = effect->step };

  apply_curves(run->program, effect, age, life, &pose);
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
add_art(RpSampler *sampler, int32_t index, int32_t age)
{
  const RpProgram *program = sampler->run->program;
  const RpOverlay *effect = rp_overlay_get(sampler->run, index);
  RpPose art = rp_clip_get_pose_after(program, effect->art->clip, RP_NONE, age, effect->flies);
  RpItem pose = pose_effect(sampler->run, effect, age, get_life(effect));
  RpItem *item;

  if ((art.clip == NULL && effect->art->emitter != RP_NONE) || !rp_sampler_reserve(sampler, 1))
    return;
  item = rp_sampler_append(sampler, RP_ITEM_EFFECT, effect->actor, pose.x, pose.y);
  rp_item_identify(item, index);
  take_pose(item, &pose);
  rp_sampler_show(sampler, item, &art, item->facing);
  item->mirror ^= effect->art->mirror && art.clip != NULL && art.clip->faces_left;
  item->blend = effect->art->blend;
  item->scale = (int32_t)rp_scale(pose.scale, art.clip != NULL ? art.clip->scale : 100, 100);
  item->max = get_life(effect);
  item->value = effect->flies ? item->max / 3 : age;
}

/* The births each second that lay a projectile's trail as thickly as its emitter asks. */
static int32_t
get_trail_rate(const RpRun *run, const RpOverlay *shot)
{
  RpSpot from, to;
  int64_t way;

  find_ends(run, shot, 0, &from, &to);
  way = rp_measure(to.x - from.x, to.y - from.y);
  return rp_clamp(way * run->program->emitters[shot->trail].trail * RP_TICKS_PER_SECOND / 100 /
                      get_life(shot),
                  0, RP_MAX_PARTICLE_RATE);
}

/* Each piece of a trail stays where the projectile passed. */
static void
add_trail(RpSampler *sampler, int32_t index, int32_t age, int32_t flown)
{
  const RpOverlay *shot = rp_overlay_get(sampler->run, index);
  int32_t stride = (get_life(shot) + RP_TRAIL_PIECES - 1) / RP_TRAIL_PIECES;
  int32_t rate = get_trail_rate(sampler->run, shot);

  for (int32_t start = 0; start < flown; start += stride) {
    int32_t end = (int32_t)rp_min(start + stride, flown);
    RpItem from = pose_effect(sampler->run, shot, start, get_life(shot));
    RpSpot to = locate(sampler->run, shot, end);
    RpItem *piece = rp_sampler_add_particles(
        sampler, shot->actor, (RpSpot){ from.x, from.y },
        &(RpEmission){ shot->trail, RP_EMISSION_TRAIL + start / stride, index, age, end });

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
add_particles(RpSampler *sampler, int32_t index, int32_t age, int32_t span)
{
  const RpOverlay *effect = rp_overlay_get(sampler->run, index);
  RpItem pose =
      pose_effect(sampler->run, effect, age, get_life(effect) + (effect->flies ? 0 : effect->tail));

  take_pose(rp_sampler_add_particles(
                sampler, effect->actor, (RpSpot){ pose.x, pose.y },
                &(RpEmission){ effect->art->emitter, RP_EMISSION_EFFECT, index, age, span }),
            &pose);
}

static void
add_effect(RpSampler *sampler, int32_t index)
{
  const RpOverlay *effect = rp_overlay_get(sampler->run, index);
  int32_t age = sampler->beat - effect->start - effect->delay;
  /* Below 0 for a shot that was cancelled before it set off. */
  int32_t span = get_life(effect) - effect->cut;

  if (effect->trail != RP_NONE)
    add_trail(sampler, index, age, (int32_t)rp_min(age, span));
  if (age < span)
    add_art(sampler, index, age);
  if (effect->art->emitter != RP_NONE && span >= 0)
    add_particles(sampler, index, age, span);
}

/* How each kind of overlay that has a layer is added. */
static void (*const adders[RP_N_ITEM_KINDS])(RpSampler *sampler, int32_t index) = {
  [RP_ITEM_EFFECT] = add_effect,
  [RP_ITEM_AFTER_IMAGE] = rp_sampler_add_after_images,
  [RP_ITEM_RIBBON] = rp_sampler_add_ribbon,
  [RP_ITEM_BEAM] = rp_sampler_add_beam,
};

static void
add_overlay(RpSampler *sampler, int32_t index)
{
  adders[rp_overlay_get(sampler->run, index)->kind](sampler, index);
}

static bool
is_beside_actor(RpLayer layer)
{
  return layer == RP_LAYER_BEHIND || layer == RP_LAYER_BEFORE;
}

/* The layer that an overlay shows in as an effect, or else RP_N_LAYERS. Without its actor on the
 * stage, it goes below or above them all. */
static RpLayer
find_layer(const RpSampler *sampler, int32_t index)
{
  const RpOverlay *effect = rp_overlay_get(sampler->run, index);

  if (adders[effect->kind] == NULL || !rp_overlay_shows(effect, sampler->beat))
    return RP_N_LAYERS;
  if (!is_beside_actor(effect->layer) ||
      (effect->actor != NULL &&
       rp_actor_get_held(effect->actor, RP_CHANNEL_PRESENT, sampler->beat)))
    return effect->layer;
  return effect->layer == RP_LAYER_BEHIND ? RP_LAYER_BELOW : RP_LAYER_ABOVE;
}

/* Each of the sampler's overlays has a link to the next of its list, and after those, each actor
 * has one to the first of each of its two lists. A link counts those overlays from 1. */
static int32_t *
get_first_link(const RpSampler *sampler, const RpActor *actor, RpLayer layer)
{
  return &sampler
              ->links[sampler->overlays.count + 2 * actor->position + (layer == RP_LAYER_BEFORE)];
}

void
rp_sampler_link_effects(RpSampler *sampler)
{
  RpSlice overlays = sampler->overlays;

  for (int32_t i = overlays.count - 1; i >= 0; i--) {
    RpLayer layer = find_layer(sampler, overlays.first + i);
    int32_t *first;

    if (!is_beside_actor(layer))
      continue;
    if (sampler->links == NULL)
      sampler->links = calloc(overlays.count + 2 * sampler->run->actors.end, sizeof(int32_t));
    if (sampler->links == NULL) {
      sampler->failed = true;
      return;
    }
    first = get_first_link(sampler, rp_overlay_get(sampler->run, overlays.first + i)->actor, layer);
    sampler->links[i] = *first;
    *first = i + 1;
  }
}

void
rp_sampler_add_effects(RpSampler *sampler, RpLayer layer)
{
  RP_FOR_EACH (i, sampler->overlays) {
    if (find_layer(sampler, i) == layer)
      add_overlay(sampler, i);
  }
}

void
rp_sampler_add_effects_of(RpSampler *sampler, const RpActor *actor, RpLayer layer)
{
  if (sampler->links == NULL)
    return;
  for (int32_t link = *get_first_link(sampler, actor, layer); link > 0;
       link = sampler->links[link - 1])
    add_overlay(sampler, sampler->overlays.first + link - 1);
}
