#include "screen.h"

#include "cut-in.h"

/* A veil reaches this far past the stage, so that its soft edge is never seen. */
#define BLEED 8
/* The percent of the stage's height that each bar of a letterbox takes. */
#define BAR_SHARE 11

static bool
shows_as(const RpSampler *sampler, const RpOverlay *overlay, RpScreenLook look)
{
  const RpScreenArgs *args =
      overlay->kind == RP_ITEM_VEIL ? rp_overlay_get_args(sampler->run, overlay) : NULL;

  return args != NULL && args->look == (int32_t)look && rp_overlay_shows(overlay, sampler->beat);
}

/* How much of @whole has eased in, and not yet out. */
static int32_t
get_presence(const RpSampler *sampler, const RpOverlay *veil, int32_t whole)
{
  int32_t elapsed = sampler->beat - veil->start;
  int32_t life = rp_overlay_get_life(sampler->run, veil);
  int32_t reached = rp_ease(0, whole, veil->tail, RP_EASE_OUT, (int32_t)rp_min(elapsed, life));

  return rp_ease(reached, 0, veil->tail, RP_EASE_IN_OUT, elapsed - life);
}

/* Covers the stage from @top to @bottom. */
static void
add_veil(RpSampler *sampler, int32_t index, int32_t top, int32_t bottom, int32_t opacity)
{
  RpItem *item;

  if (opacity <= 0 || !rp_sampler_reserve(sampler, 1))
    return;
  item = rp_sampler_append_part(sampler, RP_ITEM_VEIL, index, top > 0, (RpSpot){ -BLEED, top });
  item->width = sampler->scene->width + 2 * BLEED;
  item->height = bottom - top;
  item->color = rp_overlay_get(sampler->run, index)->color;
  item->opacity = opacity;
  item->on_screen = true;
}

static int32_t
get_dimming(const RpSampler *sampler, int32_t index)
{
  const RpOverlay *veil = rp_overlay_get(sampler->run, index);

  return shows_as(sampler, veil, RP_SCREEN_DIM) ? get_presence(sampler, veil, veil->strength) : 0;
}

/* Dimmings do not add up. Returns the overlay of the strongest, or RP_NONE. */
static int32_t
find_dimming(const RpSampler *sampler)
{
  int32_t strongest = RP_NONE;
  int32_t most = 0;

  RP_FOR_EACH (i, sampler->overlays) {
    if (get_dimming(sampler, i) > most) {
      most = get_dimming(sampler, i);
      strongest = i;
    }
  }
  return strongest;
}

void
rp_sampler_add_dimming(RpSampler *sampler)
{
  int32_t index = find_dimming(sampler);

  if (index != RP_NONE)
    add_veil(sampler, index, -BLEED, sampler->scene->height + BLEED, get_dimming(sampler, index));
}

/* Blends @item toward @color by @percent, on top of the tint that it has. */
static void
shade(RpItem *item, uint32_t color, int32_t percent)
{
  int32_t own = item->tint * (100 - percent) / 100;
  uint32_t mixed = 0;

  for (int shift = 0; shift < 24; shift += 8)
    mixed |=
        ((item->color >> shift & 0xff) * own + (color >> shift & 0xff) * percent) / (own + percent)
        << shift;
  item->color = mixed;
  item->tint = own + percent;
}

/* For each actor by position, the strength of the strongest dimming that has it in its spotlight.
 */
static void
measure_spotlights(const RpSampler *sampler, uint8_t lights[RP_MAX_ACTORS])
{
  int32_t strength = 0;

  RP_FOR_EACH (i, sampler->overlays) {
    const RpOverlay *overlay = rp_overlay_get(sampler->run, i);

    if (overlay->kind != RP_ITEM_ACTOR)
      strength = get_dimming(sampler, i);
    else if (lights[overlay->target->position] < strength)
      lights[overlay->target->position] = (uint8_t)strength;
  }
}

static void
dim_bystanders(const RpSampler *sampler, uint32_t color, int32_t strength)
{
  uint8_t lights[RP_MAX_ACTORS] = { 0 };
  bool covers_veil = false;

  measure_spotlights(sampler, lights);
  for (int32_t i = 0; i < sampler->scene->n_items; i++) {
    RpItem *item = &sampler->scene->items[i];
    const RpActor *actor = rp_run_get_actor(sampler->run, item->actor);
    int32_t percent = actor != NULL ? strength - lights[actor->position] : 0;

    covers_veil |= item->kind == RP_ITEM_VEIL;
    if (item->kind == RP_ITEM_LAYER && covers_veil)
      shade(item, color, strength);
    else if (item->kind == RP_ITEM_ACTOR && percent > 0)
      shade(item, color, percent);
    else if (rp_item_is_gauge(item) || item->kind == RP_ITEM_AURA)
      item->opacity = item->opacity * (100 - percent) / 100;
  }
}

void
rp_sampler_dim_bystanders(const RpSampler *sampler)
{
  int32_t index = find_dimming(sampler);

  if (index != RP_NONE)
    dim_bystanders(sampler, rp_overlay_get(sampler->run, index)->color,
                   get_dimming(sampler, index));
}

static void
add_letterbox(RpSampler *sampler, int32_t index)
{
  const RpOverlay *veil = rp_overlay_get(sampler->run, index);
  int32_t height = sampler->scene->height;
  int32_t bar = get_presence(sampler, veil, height * BAR_SHARE / 100);

  if (bar > 0) {
    add_veil(sampler, index, -BLEED, bar, veil->strength);
    add_veil(sampler, index, height - bar, height + BLEED, veil->strength);
  }
}

/* A flash is timed in ticks, so that a hit-stop does not hold the screen white. */
static void
add_flash(RpSampler *sampler, int32_t index)
{
  const RpOverlay *veil = rp_overlay_get(sampler->run, index);
  int32_t elapsed = sampler->scene->tick - (int32_t)veil->value;

  add_veil(sampler, index, -BLEED, sampler->scene->height + BLEED,
           rp_ease(veil->strength, 0, veil->duration, RP_EASE_OUT, elapsed));
}

void
rp_sampler_add_screen(RpSampler *sampler)
{
  RP_FOR_EACH (i, sampler->overlays) {
    if (shows_as(sampler, rp_overlay_get(sampler->run, i), RP_SCREEN_LETTERBOX))
      add_letterbox(sampler, i);
  }
  RP_FOR_EACH (i, sampler->overlays) {
    const RpOverlay *overlay = rp_overlay_get(sampler->run, i);

    if (overlay->kind == RP_ITEM_BAND && rp_overlay_shows(overlay, sampler->beat))
      rp_sampler_add_cut_in(sampler, i);
  }
  RP_FOR_EACH (i, sampler->overlays) {
    if (shows_as(sampler, rp_overlay_get(sampler->run, i), RP_SCREEN_FLASH))
      add_flash(sampler, i);
  }
}
