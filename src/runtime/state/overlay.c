#include "overlay.h"

#include "clips.h"

#define NUMBER_BEATS 50
#define TEXT_RISE 44
#define TEXT_GAP 34 /* above the head, to clear the health bar */
#define LINE_HEIGHT 30
#define MAX_LINES 6
#define FADE_BEATS 12
#define POP_BEATS 8

static RpOverlay *
get_overlay(const RpRun *run, int32_t index)
{
  return RP_AT(&run->overlays, RpOverlay, index);
}

static bool
is_over(const RpOverlay *overlay, int32_t beat)
{
  return beat - overlay->start >= overlay->duration - overlay->cut;
}

/* The first overlay up to @end that is not over at @beat, looking on from the reach of the last. */
static int32_t
find_first_showing(const RpRun *run, int32_t end, int32_t beat)
{
  int32_t index = end > run->overlays.first
                      ? (int32_t)rp_max(get_overlay(run, end - 1)->reach, run->overlays.first)
                      : end;

  while (index < end && is_over(get_overlay(run, index), beat))
    index++;
  return index;
}

void
rp_overlay_add(RpRun *run, const RpOverlay *overlay, RpOrigin origin)
{
  RpOverlay *added;

  if (run->history == NULL || overlay->duration == 0 ||
      !rp_array_make_room(&run->overlays, sizeof(RpOverlay), run->history))
    return;
  added = get_overlay(run, run->overlays.end);
  *added = *overlay;
  added->start = run->clock.now;
  added->reach = find_first_showing(run, run->overlays.end++, added->start);
  added->next_text = RP_NONE;
  added->step = origin.step;
  added->cause = origin.cause;
  run->overlays_end = (int32_t)rp_max(run->overlays_end, added->start + added->duration);
}

void
rp_overlay_cut(RpRun *run, int32_t index)
{
  RpOverlay *overlay = rp_array_has(&run->overlays, index) ? get_overlay(run, index) : NULL;

  if (overlay != NULL && !is_over(overlay, run->clock.now))
    overlay->cut = overlay->start + overlay->duration - run->clock.now;
}

void
rp_overlay_add_text(RpRun *run, RpActor *actor, RpOverlay *text, RpOrigin origin)
{
  int32_t index = run->overlays.end;

  text->actor = actor;
  text->from = rp_actor_get_position(actor, run->clock.now);
  text->from.y -= actor->character->height;
  rp_overlay_add(run, text, origin);
  if (run->overlays.end == index)
    return;
  if (rp_array_has(&run->overlays, actor->last_text))
    get_overlay(run, actor->last_text)->next_text = index;
  actor->last_text = index;
}

void
rp_overlay_add_number(RpRun *run, RpActor *actor, RpItemKind kind, RpHit hit, RpOrigin origin)
{
  if (run->history != NULL)
    rp_overlay_add_text(run, actor,
                        &(RpOverlay){ .duration = NUMBER_BEATS,
                                      .kind = kind,
                                      .text = RP_NONE,
                                      .value = hit.amount,
                                      .crit = hit.crit },
                        origin);
}

RpSlice
rp_overlays_find(const RpRun *run, int32_t beat)
{
  int32_t end = rp_array_find_after(&run->overlays, sizeof(RpOverlay), beat);
  int32_t first = find_first_showing(run, end, beat);

  return (RpSlice){ first, end - first };
}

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
  if (overlay->follows) {
    RpSpot spot = follow(overlay->from, overlay->actor, beat);

    item->x = spot.x;
    item->y = spot.y;
  }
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
    text = text->next_text != RP_NONE ? get_overlay(run, text->next_text) : NULL;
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

bool
rp_overlay_sample(const RpRun *run, const RpOverlay *overlay, int32_t beat, RpItem *item)
{
  if (is_over(overlay, beat) || (rp_overlay_is_number(overlay) &&
                                 !rp_actor_get_held(overlay->actor, RP_CHANNEL_PRESENT, beat)))
    return false;
  *item = (RpItem){
    .kind = overlay->kind,
    .actor = rp_actor_get_index(overlay->actor),
    .side = overlay->actor != NULL ? overlay->actor->side : RP_SIDE_LEFT,
    .picture = RP_NONE,
    .x = overlay->from.x,
    .y = overlay->from.y,
    .scale = 100,
    .opacity = 100,
    .color = overlay->color,
    .facing = overlay->leftward ? 4 : 6,
    .crit = overlay->crit,
    .value = overlay->value,
    .step = overlay->step,
    .text = rp_run_get_string(run, overlay->text),
  };
  if (overlay->kind == RP_ITEM_EFFECT)
    sample_effect(run, overlay, beat, item);
  else
    sample_text(run, overlay, beat, item);
  return true;
}
