/* What a moving actor leaves behind, read back from its tracks. */
#include "strands.h"

#define MAX_LENGTH RP_TICKS_PER_SECOND
#define IMAGE_BEATS 3
#define IMAGE_OPACITY 70
/* In pixels or degrees: images that lie closer than this are fainter. */
#define IMAGE_WAY 40
#define IMAGE_TINT 70
/* In pixels. What has moved less stands still. */
#define LEAST_WAY 4
/* A ribbon is rounded with pieces about this long. */
#define PIECE 16
#define MAX_PIECES 4

typedef struct {
  RpSpot spot;
  int32_t age;
} Knot;

static int32_t
measure(RpSpot a, RpSpot b)
{
  return rp_measure(a.x - b.x, a.y - b.y);
}

/* The last beat, up to the sampler's, at which the trail is laid. */
static int32_t
get_last_beat(const RpSampler *sampler, const RpOverlay *trail)
{
  return (int32_t)rp_min(sampler->beat, trail->start + rp_overlay_get_life(sampler->run, trail));
}

static bool
was_present(const RpActor *actor, int32_t beat)
{
  return rp_actor_get_held(actor, RP_CHANNEL_PRESENT, beat) != 0;
}

/* How solid the image of @beat starts. Those of a slow actor overlap, and would add up to white. */
static int32_t
get_image_opacity(const RpActor *actor, int32_t beat, int32_t later)
{
  int64_t turn =
      rp_actor_get(actor, RP_CHANNEL_ANGLE, later) - rp_actor_get(actor, RP_CHANNEL_ANGLE, beat);
  int64_t way = measure(rp_actor_locate(actor, (RpSpot){ 0 }, beat),
                        rp_actor_locate(actor, (RpSpot){ 0 }, later)) +
                rp_max(turn, -turn);

  if (!was_present(actor, beat))
    return 0;
  return rp_clamp(way * IMAGE_BEATS / (later - beat) * IMAGE_OPACITY / IMAGE_WAY, 0, IMAGE_OPACITY);
}

static void
add_image(const RpSampler *sampler, int32_t index, int32_t beat, int32_t opacity)
{
  const RpOverlay *trail = rp_overlay_get(sampler->run, index);
  const RpTrailArgs *args = rp_overlay_get_args(sampler->run, trail);
  RpItem *item = &sampler->scene->items[sampler->scene->n_items];
  RpSampler then = *sampler;

  then.beat = beat;
  rp_sampler_add_body(&then, trail->actor, (int32_t)rp_actor_get(trail->actor, RP_CHANNEL_Y, beat));
  item->kind = RP_ITEM_AFTER_IMAGE;
  rp_item_identify_part(item, index, beat / IMAGE_BEATS % RP_MAX_PARTS);
  item->step = trail->step;
  item->opacity =
      rp_ease(item->opacity * opacity / 100, 0, trail->tail, RP_EASE_LINEAR, sampler->beat - beat);
  item->color = args->color;
  item->tint = IMAGE_TINT;
  item->blend = args->blend;
}

void
rp_sampler_add_after_images(RpSampler *sampler, int32_t index)
{
  const RpOverlay *trail = rp_overlay_get(sampler->run, index);
  int32_t last = get_last_beat(sampler, trail);

  for (int32_t beat = (int32_t)rp_max(trail->start, sampler->beat - trail->tail + 1); beat < last;
       beat++) {
    int32_t opacity =
        (beat - trail->start) % IMAGE_BEATS == 0
            ? get_image_opacity(trail->actor, beat, (int32_t)rp_min(beat + IMAGE_BEATS, last))
            : 0;

    if (opacity > 0 && rp_sampler_reserve(sampler, 1))
      add_image(sampler, index, beat, opacity);
  }
}

/* A ribbon that follows a named point is laid only by the clips that have it. */
static bool
is_laid(const RpRun *run, const RpOverlay *trail, int32_t beat)
{
  return was_present(trail->actor, beat) &&
         (trail->point == RP_NONE || rp_overlay_find_point(run, trail, beat, &(RpSpot){ 0 }));
}

/* Lists where the ribbon's point has been, latest first. Where it rested, it is as old as its
 * arrival, so a ribbon fades behind an actor that has stopped. */
static int32_t
list_knots(const RpSampler *sampler, const RpOverlay *trail, Knot knots[MAX_LENGTH + 1])
{
  int32_t first = (int32_t)rp_max(trail->start, sampler->beat - rp_min(trail->tail, MAX_LENGTH));
  int32_t beat = get_last_beat(sampler, trail);
  int32_t count = 0;

  while (beat >= first && !is_laid(sampler->run, trail, beat))
    beat--;
  for (; beat >= first && is_laid(sampler->run, trail, beat); beat--) {
    RpSpot spot = rp_overlay_locate(sampler->run, trail, beat);

    if (count == 0 || measure(spot, knots[count - 1].spot) >= LEAST_WAY)
      knots[count++].spot = spot;
    knots[count - 1].age = sampler->beat - beat;
  }
  return count;
}

/* A Catmull-Rom curve, @t of @n of the way from @b to @c. */
static int32_t
round_off(int64_t a, int64_t b, int64_t c, int64_t d, int64_t t, int64_t n)
{
  return (int32_t)(b + t *
                           ((c - a) * n * n + (2 * a - 5 * b + 4 * c - d) * t * n +
                            (3 * (b - c) + d - a) * t * t) /
                           (2 * n * n * n));
}

typedef struct {
  const RpSampler *sampler;
  int32_t index;
  int32_t n_knots; /* so far */
  int32_t length;  /* in the unit of a knot's place along it */
  int32_t opacity;
} Ribbon;

static void
add_knot(Ribbon *ribbon, RpSpot spot, int32_t along)
{
  const RpRun *run = ribbon->sampler->run;
  const RpTrailArgs *args = rp_overlay_get_args(run, rp_overlay_get(run, ribbon->index));
  RpItem *item =
      rp_sampler_append_part(ribbon->sampler, RP_ITEM_RIBBON, ribbon->index, ribbon->n_knots, spot);

  item->trail = ribbon->n_knots++;
  item->value = along;
  item->max = ribbon->length;
  item->opacity = ribbon->opacity;
  item->width = args->width;
  item->color = args->color;
  item->blend = args->blend;
}

/* Adds @b, and the knots that round the way from there to @c. */
static void
add_bend(Ribbon *ribbon, Knot a, Knot b, Knot c, Knot d)
{
  int32_t n = rp_clamp(measure(b.spot, c.spot) / PIECE, 1, MAX_PIECES);

  for (int32_t t = 0; t < n; t++)
    add_knot(ribbon,
             (RpSpot){ round_off(a.spot.x, b.spot.x, c.spot.x, d.spot.x, t, n),
                       round_off(a.spot.y, b.spot.y, c.spot.y, d.spot.y, t, n) },
             MAX_PIECES * (b.age * (n - t) + c.age * t) / n);
}

void
rp_sampler_add_ribbon(RpSampler *sampler, int32_t index)
{
  const RpOverlay *trail = rp_overlay_get(sampler->run, index);
  Knot knots[MAX_LENGTH + 1];
  int32_t last = list_knots(sampler, trail, knots) - 1;
  Ribbon ribbon = { sampler, index };

  if (last < 1 || !rp_sampler_reserve(sampler, last * MAX_PIECES + 1))
    return;
  ribbon.length = MAX_PIECES * knots[last].age;
  ribbon.opacity = rp_ease(100, 0, trail->tail, RP_EASE_IN, knots[0].age);
  /* A head that has come to rest fades, but stays round. */
  knots[0].age = 0;
  for (int32_t i = 0; i <= last; i++)
    add_bend(&ribbon, knots[rp_max(i - 1, 0)], knots[i], knots[rp_min(i + 1, last)],
             knots[rp_min(i + 2, last)]);
}
