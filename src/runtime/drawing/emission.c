#include "emission.h"

#include "../base/arithmetic.h"
#include "../base/color.h"
#include "../state/clips.h"
#include "particle.h"

/* The square pixels of the stage that a particle may cover for a cost of 1. */
#define AREA_PER_COST 2500

typedef struct {
  RpPen pen;
  const RpEmitterRecord *emitter;
  int32_t now, from, until; /* ticks of the emission */
  RpVector travel;          /* on the screen */
  double unit;              /* the scale of a particle's picture for each 1 of its size */
  int32_t picture;          /* the last one found */
  RpRegion region;
  int32_t budget;
} Spray;

/* All shapes of an item have one density, so that they make one batch. */
static bool
find_picture(Spray *spray, double age)
{
  const RpProgram *program = spray->pen.canvas->program;
  const RpEmitterRecord *emitter = spray->emitter;
  int32_t picture = emitter->picture;
  RpPen largest;

  if (emitter->clip != RP_NONE) {
    RpPose pose = rp_clip_get_pose_after(program, emitter->clip, RP_NONE, (int32_t)age, false);

    picture = rp_pose_get_picture(program, &pose, spray->pen.item->facing);
  }
  if (picture != spray->picture) {
    largest = spray->pen;
    largest.scale *= spray->unit * (double)rp_max(emitter->size.value, emitter->end_size.value);
    rp_pen_find(&largest, picture, &spray->region);
    spray->picture = picture;
  }
  return spray->region.width > 0;
}

static int32_t
get_extra_cost(const RpPen *pen, const RpRegion *region)
{
  const RpCanvas *canvas = pen->canvas;
  double scale = pen->scale / canvas->options.density * rp_region_get_unit(region);

  return (int32_t)(rp_lesser(scale * region->width, canvas->scene->width) *
                   rp_lesser(scale * region->height, canvas->scene->height) / AREA_PER_COST);
}

static void
draw_particle(Spray *spray, int64_t number, double birth)
{
  const RpItem *item = spray->pen.item;
  double way = (birth - spray->from) / (double)rp_max(spray->until - spray->from, 1);
  RpParticle particle;
  RpPen pen;

  spray->budget--;
  if (!rp_particle_sample(spray->emitter, (RpSpot){ item->width, item->height },
                          rp_scramble(item->id) + number, spray->now - birth, &particle) ||
      particle.size == 0 || !find_picture(spray, spray->now - birth))
    return;
  pen = spray->pen;
  pen.place.origin.x += spray->travel.x * way;
  pen.place.origin.y += spray->travel.y * way;
  rp_transform_move(&pen.place, particle.place.x, particle.place.y);
  rp_transform_aim(&pen.place, particle.heading);
  rp_pen_enlarge(&pen, particle.size * spray->unit);
  pen.opacity *= particle.opacity;
  pen.color = particle.color;
  /* A shape is white, so its color can take the tint, which spares some painters a second pass. */
  if (pen.tinting > 0 && spray->emitter->clip == RP_NONE) {
    pen.color = rp_color_mix(pen.color, pen.tint, (uint32_t)(pen.tinting * UINT8_MAX), UINT8_MAX);
    pen.tinting = pen.tint = 0;
  }
  spray->budget -= get_extra_cost(&pen, &spray->region);
  /* Only solid art can be pixel art; a glow's small texture is meant to be enlarged. */
  rp_pen_draw(&pen, &spray->region,
              spray->emitter->clip != RP_NONE && spray->emitter->blend == RP_BLEND_NORMAL
                  ? rp_pen_choose_filter(&pen, &spray->region)
                  : RP_FILTER_SMOOTH);
}

/* How many of a steady flow are born before @tick. */
static int64_t
count_births(int64_t tick, int32_t rate)
{
  return (tick * rate + RP_TICKS_PER_SECOND - 1) / RP_TICKS_PER_SECOND;
}

/* The burst has the numbers below 0, and the flow the rest. The oldest are hindmost. */
static void
draw_particles(Spray *spray)
{
  int32_t longest = rp_emitter_get_longest_life(spray->emitter);
  int32_t burst = spray->emitter->burst;
  int32_t rate = rp_clamp(spray->pen.item->rate, 0,
                          (RP_MAX_PARTICLES - burst) * RP_TICKS_PER_SECOND / (longest + 1));
  int64_t end = rp_min(count_births(spray->until, rate),
                       (int64_t)spray->now * rate / RP_TICKS_PER_SECOND + 1);

  for (int32_t i = 1; spray->from == 0 && spray->now < longest && i <= burst && spray->budget > 0;
       i++)
    draw_particle(spray, -i, 0);
  for (int64_t i = count_births(rp_max(spray->from, spray->now - longest), rate);
       i < end && spray->budget > 0; i++)
    draw_particle(spray, i, (double)i * RP_TICKS_PER_SECOND / rate);
}

void
rp_emission_draw(RpPen pen, int32_t *budget)
{
  const RpItem *item = pen.item;
  const RpProgram *program = pen.canvas->program;
  double zoom = pen.place.across.x;
  Spray spray = { pen,
                  .now = rp_clamp(item->value, 0, INT32_MAX),
                  .from = rp_clamp(item->trail, 0, INT32_MAX),
                  .until = rp_clamp(item->max, 0, INT32_MAX),
                  .travel = { zoom * item->travel_x, zoom * item->travel_y },
                  .picture = RP_NONE,
                  .budget = *budget };

  if (item->emitter < 0 || item->emitter >= program->counts[RP_TABLE_EMITTER])
    return;
  spray.emitter = &program->emitters[item->emitter];
  spray.unit = spray.emitter->clip != RP_NONE ? program->clips[spray.emitter->clip].scale / 1e4
                                              : 1.0 / RP_PARTICLE_SHAPE_WIDTH;
  rp_pen_pose(&spray.pen, item->scale / 100.0);
  rp_transform_scale(&spray.pen.place, item->mirror ? -1 : 1, 1);
  draw_particles(&spray);
  *budget = spray.budget;
}
