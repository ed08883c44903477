/* A beam between two ends that move: a clip, a ray or lightning. */
#include "../state/clips.h"
#include "strands.h"

/* In pixels, at a size of 100%. */
#define RAY_WIDTH 64
#define BOLT_WIDTH 34
#define JAG_LENGTH 30
#define JAG_DEPTH 17
#define MAX_JAGS 48
#define FLICKER_BEATS 3
#define FADING_BEATS 10

typedef struct {
  RpSampler *sampler;
  int32_t index;
  const RpBeamArgs *args;
  RpSpot from, to; /* as far as it has got */
  int32_t elapsed;
  int32_t size; /* in percent */
  int32_t opacity;
} Beam;

/* Adds the @nth knot of a strand of @n pieces. */
static RpItem *
add_knot(const Beam *beam, int32_t strand, int32_t nth, int32_t n, int32_t width)
{
  RpItem *item = rp_sampler_append_part(
      beam->sampler, RP_ITEM_BEAM, beam->index, strand * (MAX_JAGS + 1) + nth,
      (RpSpot){ rp_ease(beam->from.x, beam->to.x, n, RP_EASE_LINEAR, nth),
                rp_ease(beam->from.y, beam->to.y, n, RP_EASE_LINEAR, nth) });

  item->trail = item->value = nth;
  item->max = n;
  item->width = width * beam->size / 100;
  item->color = beam->args->color;
  item->blend = beam->args->blend;
  item->opacity = beam->opacity;
  return item;
}

static void
add_ray(const Beam *beam)
{
  static const int32_t throbs[] = { 100, 108, 112, 104, 94, 90 };

  for (int32_t nth = 0; nth < 2; nth++)
    add_knot(beam, 0, nth, 1, RAY_WIDTH * throbs[beam->elapsed % 6] / 100);
}

static void
add_clip(const Beam *beam)
{
  const RpProgram *program = beam->sampler->run->program;
  RpPose pose = rp_clip_get_pose_after(program, beam->args->clip, RP_NONE, beam->elapsed, true);

  for (int32_t nth = 0; nth < 2; nth++) {
    RpItem *item = add_knot(beam, 0, nth, 1, RAY_WIDTH);

    rp_sampler_show(beam->sampler, item, &pose, item->facing);
    item->scale = pose.clip->scale * beam->size / 100;
    item->mirror = pose.clip->faces_left;
    item->repeats_x = beam->args->tile;
  }
}

/* A bolt strays from its line as a damped random walk, so that it has both bends and jags. */
static void
add_bolt(const Beam *beam, int32_t strand, int32_t width)
{
  RpSpot way = { beam->to.x - beam->from.x, beam->to.y - beam->from.y };
  int32_t length = (int32_t)rp_max(1, rp_measure(way.x, way.y));
  int32_t size = (int32_t)rp_max(beam->args->size, 50);
  int32_t n = rp_clamp((int64_t)length * 100 / size / JAG_LENGTH, 3, MAX_JAGS);
  int32_t depth = (int32_t)rp_min(JAG_DEPTH * size / 100, length / 4);
  uint64_t bits =
      rp_scramble(beam->index + 1) + 2 * (uint64_t)(beam->elapsed / FLICKER_BEATS) + strand;
  int64_t aside = 0;

  for (int32_t nth = 0; nth <= n; nth++) {
    RpItem *item = add_knot(beam, strand, nth, n, width);

    bits = rp_scramble(bits + 1);
    aside = nth % n == 0 ? 0 : aside / 2 + (int64_t)(bits % (2 * depth + 1)) - depth;
    item->x -= (int32_t)(aside * way.y / length);
    item->y += (int32_t)(aside * way.x / length);
  }
}

/* It thins away at the end of its stay. */
static int32_t
get_strength(const RpOverlay *overlay, int32_t beat)
{
  int32_t left = overlay->start + overlay->duration - overlay->cut + overlay->tail - beat;

  return rp_ease(0, 100, (int32_t)rp_min(FADING_BEATS, overlay->tail), RP_EASE_OUT, left);
}

void
rp_sampler_add_beam(RpSampler *sampler, int32_t index)
{
  const RpOverlay *overlay = rp_overlay_get(sampler->run, index);
  int32_t travel = overlay->duration - overlay->delay;
  RpSpot goal = rp_actor_locate(overlay->target, overlay->to, sampler->beat);
  Beam beam = { sampler,
                index,
                rp_overlay_get_args(sampler->run, overlay),
                rp_overlay_locate(sampler->run, overlay, sampler->beat),
                .elapsed = sampler->beat - overlay->start - overlay->delay,
                .opacity = get_strength(overlay, sampler->beat) };
  int32_t gone = (int32_t)rp_min(beam.elapsed + 1, travel - overlay->cut);

  beam.size = beam.args->size * beam.opacity / 100;
  beam.to = (RpSpot){ rp_ease(beam.from.x, goal.x, travel, RP_EASE_LINEAR, gone),
                      rp_ease(beam.from.y, goal.y, travel, RP_EASE_LINEAR, gone) };
  if (!rp_sampler_reserve(sampler, 2 * (MAX_JAGS + 1)))
    return;
  if (beam.args->clip != RP_NONE) {
    add_clip(&beam);
  } else if (beam.args->look == RP_BEAM_RAY) {
    add_ray(&beam);
  } else {
    add_bolt(&beam, 1, BOLT_WIDTH / 2);
    add_bolt(&beam, 0, BOLT_WIDTH);
  }
}
