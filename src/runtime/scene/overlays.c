/* The items of effects, projectiles, numbers, popups and banners. */
#include "../state/clips.h"
#include "../state/overlay.h"
#include "sampler.h"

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

static void
sample_effect(const RpRun *run, const RpOverlay *overlay, int32_t beat, RpItem *item)
{
  int32_t elapsed = beat - overlay->start;
  RpPose pose =
      rp_clip_get_pose_after(run->program, overlay->art->clip, RP_NONE, elapsed, overlay->flies);

  item->picture = rp_pose_get_picture(run->program, &pose, item->facing);
  item->mirror =
      overlay->art->mirror && overlay->leftward != (pose.clip != NULL && pose.clip->faces_left);
  item->blend = overlay->art->blend;
  item->opacity = overlay->art->opacity;
  item->scale = pose.clip != NULL ? pose.clip->scale : 100;
  item->value = overlay->flies ? overlay->duration / 3 : elapsed;
  item->max = overlay->duration;
  if (overlay->flies)
    sample_flight(overlay, elapsed, item);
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
add_overlay(const RpSampler *sampler, int32_t index)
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
  if (overlay->kind == RP_ITEM_EFFECT) {
    sample_effect(sampler->run, overlay, sampler->beat, item);
    return;
  }
  sample_text(sampler->run, overlay, sampler->beat, item);
  if (!item->on_screen)
    rp_sampler_keep_text_in_view(sampler, item, spot);
}

void
rp_sampler_add_overlays(RpSampler *sampler, RpSlice overlays, bool effects, bool below)
{
  RP_FOR_EACH (i, overlays) {
    const RpOverlay *overlay = rp_overlay_get(sampler->run, i);

    if ((overlay->kind == RP_ITEM_EFFECT) == effects && overlay->below == below &&
        shows(overlay, sampler->beat) && rp_sampler_reserve(sampler, 1))
      add_overlay(sampler, i);
  }
}
