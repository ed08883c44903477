#include "overlay.h"

#include "points.h"

/* The first overlay up to @end that is not over at @beat, looking on from the reach of the last. */
static int32_t
find_first_showing(const RpRun *run, int32_t end, int32_t beat)
{
  int32_t index = end > run->overlays.first
                      ? (int32_t)rp_max(rp_overlay_get(run, end - 1)->reach, run->overlays.first)
                      : end;

  while (index < end && rp_overlay_is_over(rp_overlay_get(run, index), beat))
    index++;
  return index;
}

static void
note_end(RpRun *run, const RpOverlay *overlay)
{
  run->overlays_end =
      (int32_t)rp_max(run->overlays_end,
                      (int64_t)overlay->start + overlay->duration - overlay->cut + overlay->tail);
}

void
rp_overlay_add(RpRun *run, const RpOverlay *overlay, RpOrigin origin)
{
  RpOverlay *added;

  if (run->history == NULL || (overlay->duration == 0 && overlay->tail == 0) ||
      !rp_array_make_room(&run->overlays, sizeof(RpOverlay), run->history))
    return;
  added = rp_overlay_get(run, run->overlays.end);
  *added = *overlay;
  added->start = run->clock.now;
  added->reach = find_first_showing(run, run->overlays.end++, added->start);
  added->next_text = RP_NONE;
  added->step = origin.step;
  added->cause = origin.cause;
  added->command = origin.command;
  if (overlay->duration == RP_NONE)
    added->duration = RP_MAX_OPEN_BEATS;
  else
    note_end(run, added);
}

bool
rp_overlay_find_point(const RpRun *run, const RpOverlay *effect, int32_t beat, RpSpot *offset)
{
  if (!rp_point_find(run, effect->actor, effect->point, beat, offset))
    return false;
  *offset = (RpSpot){ offset->x + effect->by.x, offset->y + effect->by.y };
  return true;
}

RpSpot
rp_overlay_locate(const RpRun *run, const RpOverlay *effect, int32_t beat)
{
  RpSpot offset = effect->from;

  if (!effect->follows)
    return offset;
  rp_overlay_find_point(run, effect, beat, &offset);
  return rp_actor_locate(effect->actor, offset, beat);
}

void
rp_overlay_cut(RpRun *run, int32_t index)
{
  RpOverlay *overlay = rp_array_has(&run->overlays, index) ? rp_overlay_get(run, index) : NULL;

  if (overlay == NULL || rp_overlay_has_ended(overlay, run->clock.now))
    return;
  overlay->cut = overlay->start + overlay->duration - run->clock.now;
  note_end(run, overlay);
}

void
rp_overlay_add_text(RpRun *run, RpActor *actor, RpOverlay *text, RpOrigin origin)
{
  int32_t index = run->overlays.end;

  text->actor = actor;
  text->follows = true;
  text->from = (RpSpot){ 0, -rp_actor_get_body(run, actor, run->clock.now).height };
  rp_overlay_add(run, text, origin);
  if (run->overlays.end == index)
    return;
  if (rp_array_has(&run->overlays, actor->last_text))
    rp_overlay_get(run, actor->last_text)->next_text = index;
  actor->last_text = index;
}

/* A hit adds to a combo while the number of the one before, on the same side, may still show. */
static void
count_combo(const RpRun *run, const RpActor *actor, RpOverlay *hit)
{
  RpSlice showing = rp_overlays_find(run, run->clock.now);
  const RpOverlay *before = rp_overlays_find_hit(run, showing, run->clock.now);
  bool goes_on = before != NULL && before->actor->side == actor->side;
  bool overflowed = false;

  hit->combo = goes_on ? before->combo + 1 : 1;
  hit->total = rp_add(goes_on ? before->total : 0, hit->value, &overflowed);
}

void
rp_overlay_add_number(RpRun *run, RpActor *actor, RpItemKind kind, RpHit hit, RpOrigin origin)
{
  if (run->history == NULL)
    return;

  RpOverlay number = { .duration = rp_run_get_skin(run)->number_ticks,
                       .kind = kind,
                       .phrase = RP_NONE,
                       .text = RP_NONE,
                       .value = hit.amount,
                       .crit = hit.crit };

  if (kind == RP_ITEM_DAMAGE)
    count_combo(run, actor, &number);
  rp_overlay_add_text(run, actor, &number, origin);
}

const RpOverlay *
rp_overlays_find_hit(const RpRun *run, RpSlice overlays, int32_t beat)
{
  for (int32_t i = overlays.first + overlays.count - 1; i >= overlays.first; i--) {
    const RpOverlay *overlay = rp_overlay_get(run, i);

    if (overlay->kind == RP_ITEM_DAMAGE)
      return rp_overlay_shows(overlay, beat) ? overlay : NULL;
  }
  return NULL;
}

RpSlice
rp_overlays_find(const RpRun *run, int32_t beat)
{
  int32_t end = rp_array_find_after(&run->overlays, sizeof(RpOverlay), beat);
  int32_t first = find_first_showing(run, end, beat);

  return (RpSlice){ first, end - first };
}
