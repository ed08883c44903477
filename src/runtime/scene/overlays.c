/* The items of numbers, popups and banners. */
#include "sampler.h"

#define TEXT_RISE 44
#define TEXT_GAP 34 /* above the head, to clear the health bar */
#define LINE_HEIGHT 30
#define MAX_LINES 6
#define FADE_BEATS 12
#define POP_BEATS 8

/* How far a text has risen: by itself, or as far as keeps it a line clear of the later ones. */
static int32_t
get_rise(const RpRun *run, const RpOverlay *text, int32_t beat)
{
  int32_t rise = 0;

  for (int32_t line = 0; line < MAX_LINES && text != NULL && text->start <= beat; line++) {
    rise = (int32_t)rp_max(rise, line * LINE_HEIGHT + rp_ease(TEXT_GAP, TEXT_GAP + TEXT_RISE,
                                                              text->duration, RP_EASE_OUT,
                                                              beat - text->start));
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
        (int32_t)rp_min(item->opacity, rp_ease(30, 100, POP_BEATS, RP_EASE_LINEAR, elapsed));
    item->x +=
        rp_ease(overlay->leftward ? TEXT_RISE : -TEXT_RISE, 0, POP_BEATS, RP_EASE_OUT, elapsed);
    item->on_screen = true;
    return;
  }
  item->y -= get_rise(run, overlay, beat);
  item->scale = rp_ease(overlay->crit ? 170 : 130, 100, POP_BEATS, RP_EASE_OUT, elapsed);
}

/* No number floats over nobody. */
static bool
shows(const RpOverlay *overlay, int32_t beat)
{
  return rp_overlay_shows(overlay, beat) &&
         (!rp_overlay_is_number(overlay) ||
          rp_actor_get_held(overlay->actor, RP_CHANNEL_PRESENT, beat));
}

static void
add_text(RpSampler *sampler, int32_t index)
{
  const RpOverlay *text = rp_overlay_get(sampler->run, index);
  RpSpot spot = rp_actor_locate(text->follows ? text->actor : NULL, text->from, sampler->beat);
  RpItem *item = rp_sampler_append(sampler, text->kind, text->actor, spot.x, spot.y);

  rp_item_identify(item, index);
  item->facing = text->leftward ? 4 : 6;
  item->step = text->step;
  item->color = text->color;
  item->crit = text->crit;
  item->value = text->value;
  item->text = rp_sampler_write_overlay(sampler, text);
  sample_text(sampler->run, text, sampler->beat, item);
  if (!item->on_screen)
    rp_sampler_keep_text_in_view(sampler, item, spot);
}

void
rp_sampler_add_texts(RpSampler *sampler, bool banners)
{
  RP_FOR_EACH (i, sampler->overlays) {
    const RpOverlay *overlay = rp_overlay_get(sampler->run, i);

    if (rp_item_kind_is_text(overlay->kind) && (overlay->kind == RP_ITEM_BANNER) == banners &&
        shows(overlay, sampler->beat) && rp_sampler_reserve(sampler, 1))
      add_text(sampler, i);
  }
}
