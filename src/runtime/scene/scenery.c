/* The arena in a scene: its color, background or cells, and layers, as one backdrop fades into the
 * next. */
#include "../base/color.h"
#include "../state/clips.h"
#include "../state/grid.h"
#include "particles.h"

/* Weather is born this far past each edge, in percent of the stage, so that it drifts in. */
#define WEATHER_MARGIN 10

typedef struct {
  const RpArenaRecord *old, *new;
  int32_t progress; /* in percent */
} Fade;

static Fade
get_fade(const RpSampler *sampler)
{
  const RpSegment *segment = rp_track_find(&sampler->run->backdrop, sampler->beat);
  Fade fade = { rp_run_get_scenery(sampler->run, segment->from),
                rp_run_get_scenery(sampler->run, segment->to), 100 };
  int64_t elapsed = rp_max(0, (int64_t)sampler->beat - segment->start);

  if (fade.old != fade.new &&elapsed < segment->duration)
    fade.progress = (int32_t)(100 * elapsed / segment->duration);
  return fade;
}

static void
add_cells(RpSampler *sampler)
{
  const RpScene *scene = sampler->scene;
  const RpArenaRecord *arena = sampler->run->arena;
  RpSpot reach = { scene->width * 50 / scene->zoom + 1, scene->height * 50 / scene->zoom + 1 };
  int32_t first = rp_grid_get_nearest(sampler->run, (scene->camera_x - reach.x) / arena->cell,
                                      (scene->camera_y - reach.y) / arena->cell);
  int32_t last = rp_grid_get_nearest(sampler->run, (scene->camera_x + reach.x) / arena->cell,
                                     (scene->camera_y + reach.y) / arena->cell);

  for (int32_t row = first / arena->columns;
       row <= last / arena->columns && rp_sampler_reserve(sampler, arena->columns); row++) {
    for (int32_t column = first % arena->columns; column <= last % arena->columns; column++) {
      RpItem *item =
          rp_sampler_append(sampler, RP_ITEM_CELL, NULL, column * arena->cell, row * arena->cell);

      rp_item_identify(item, row * arena->columns + column);
      item->width = item->height = arena->cell;
      item->value = (unsigned char)rp_grid_get_mark(sampler->run, row * arena->columns + column);
    }
  }
}

static void
add_picture(RpSampler *sampler, const RpArenaRecord *arena, RpSpot corner, int32_t opacity)
{
  const RpRun *run = sampler->run;
  int32_t serial = arena != run->arena ? 1 + (int32_t)(arena - run->program->arenas) : 0;
  RpSpot size = rp_run_get_world_size(run);
  RpItem *item = rp_sampler_append(sampler, RP_ITEM_BACKGROUND, NULL, corner.x, corner.y);

  rp_item_identify(item, 2 * serial + (corner.x != 0 || corner.y != 0));
  item->picture = arena->picture;
  item->width = size.x;
  item->height = size.y;
  item->opacity = opacity;
}

static void
add_background(RpSampler *sampler, const RpArenaRecord *arena, RpSpot jolt, int32_t opacity)
{
  if (arena->picture == RP_NONE || opacity == 0 || !rp_sampler_reserve(sampler, 2))
    return;
  /* A copy that does not shake fills the strip that the shaking one uncovers. */
  if (opacity == 100 && (jolt.x != 0 || jolt.y != 0))
    add_picture(sampler, arena, jolt, opacity);
  add_picture(sampler, arena, (RpSpot){ 0 }, opacity);
}

/* Where a layer lies so that it is in the middle of the view when the camera is in the world's. */
static RpSpot
locate(const RpSampler *sampler, const RpArenaLayerRecord *layer, int32_t parallax)
{
  RpSpot view = { sampler->scene->width, sampler->scene->height };
  RpSpot world = rp_run_get_world_size(sampler->run);

  return (RpSpot){ (view.x + (world.x - view.x) * parallax / 100) / 2 + layer->decor.offset.x,
                   (view.y + (world.y - view.y) * parallax / 100) / 2 + layer->decor.offset.y };
}

static void
add_art(RpSampler *sampler, int32_t index, int32_t opacity)
{
  const RpProgram *program = sampler->run->program;
  const RpArenaLayerRecord *layer = &program->arena_layers[index];
  RpPose pose = rp_clip_get_pose_after(program, layer->decor.clip, RP_NONE, sampler->beat, true);
  RpSpot spot = locate(sampler, layer, layer->parallax);
  RpItem *item;

  if (pose.clip == NULL || !rp_sampler_reserve(sampler, 1))
    return;
  item = rp_sampler_append(sampler, RP_ITEM_LAYER, NULL, spot.x, spot.y);
  rp_item_identify(item, index);
  rp_sampler_show(sampler, item, &pose, RP_NO_DIRECTION);
  item->scale = layer->decor.scale * pose.clip->scale / 100;
  item->opacity = opacity;
  item->blend = layer->decor.blend;
  item->lag = 100 - layer->parallax;
  item->value = (int64_t)layer->scroll.x * sampler->beat;
  item->trail = (int64_t)layer->scroll.y * sampler->beat;
  item->repeats_x = layer->repeats_x;
  item->repeats_y = layer->repeats_y;
}

/* Weather covers one view, so on a grid, which the camera roams, it keeps to the screen. */
static void
add_particles(RpSampler *sampler, const RpArenaRecord *arena, int32_t index, int32_t opacity)
{
  const RpArenaLayerRecord *layer = &sampler->run->program->arena_layers[index];
  int32_t parallax = layer->weather && rp_run_has_grid(sampler->run) ? 0 : layer->parallax;
  int32_t cover = layer->weather ? 100 + 2 * WEATHER_MARGIN : 0;
  int32_t serial = rp_sampler_name_emission(sampler, arena->name, index - arena->layers.first);
  RpItem *item = rp_sampler_add_particles(
      sampler, NULL, locate(sampler, layer, parallax),
      &(RpEmission){ layer->decor.emitter, RP_EMISSION_WEATHER, serial, sampler->beat, RP_FOREVER,
                     .area = { sampler->scene->width * cover / layer->decor.scale,
                               sampler->scene->height * cover / layer->decor.scale } });

  if (item == NULL)
    return;
  item->scale = layer->decor.scale;
  item->opacity = opacity;
  item->lag = 100 - parallax;
}

static void
add_layers_of(RpSampler *sampler, const RpArenaRecord *arena, bool front, int32_t presence)
{
  RP_FOR_EACH (i, arena->layers) {
    const RpDecor *decor = &sampler->run->program->arena_layers[i].decor;
    int32_t opacity = decor->opacity * presence / 100;

    if (decor->front == front && opacity > 0) {
      add_art(sampler, i, opacity);
      add_particles(sampler, arena, i, opacity);
    }
  }
}

void
rp_sampler_add_layers(RpSampler *sampler, bool front)
{
  Fade fade = get_fade(sampler);

  add_layers_of(sampler, fade.old, front, 100 - fade.progress);
  add_layers_of(sampler, fade.new, front, fade.progress);
}

void
rp_sampler_add_ground(RpSampler *sampler, RpSpot jolt)
{
  Fade fade = get_fade(sampler);
  /* Two pictures that were both faint would let the color show through. */
  bool is_covered = fade.new->picture != RP_NONE &&fade.progress < 100;

  sampler->scene->color = rp_color_mix(fade.old->color, fade.new->color, fade.progress, 100);
  if (rp_run_has_grid(sampler->run) &&
      (fade.new->picture == RP_NONE || (is_covered && fade.old->picture == RP_NONE)))
    add_cells(sampler);
  add_background(sampler, fade.old, jolt, is_covered ? 100 : 100 - fade.progress);
  add_background(sampler, fade.new, jolt, fade.progress);
  rp_sampler_add_layers(sampler, false);
}
