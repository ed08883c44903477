/* Sampling a tick: from a run's tracks to a flat list of things to paint, back to front. */
#include <stdlib.h>

#include "../state/camera.h"
#include "../state/clips.h"
#include "hud.h"
#include "in-between.h"
#include "screen.h"

/* An actor on the stage. The list of them is sorted from back to front. */
typedef struct {
  int32_t y;
  uint16_t actor; /* its position */
  uint8_t claim;  /* to be in front on its ground line */
} Depth;

/* Whoever acts comes before one that has only left its place, and the dead are hindmost. */
static uint8_t
get_claim(const RpActor *actor, int32_t beat)
{
  return 4 * (rp_actor_get_held(actor, RP_CHANNEL_ACTING, beat) > 0) +
         2 * rp_actor_get_held(actor, RP_CHANNEL_ALIVE, beat) +
         (rp_actor_get(actor, RP_CHANNEL_X, beat) != actor->initial[RP_CHANNEL_X]);
}

static bool
is_behind(Depth a, Depth b)
{
  if (a.y != b.y)
    return a.y < b.y;
  return a.claim != b.claim ? a.claim < b.claim : a.actor < b.actor;
}

/* A shell sort, which for a handful of actors is far quicker than qsort(). */
static int32_t
sort_actors(const RpSampler *sampler, Depth *depths)
{
  static const int32_t gaps[] = { 301, 57, 10, 1 };
  int32_t count = 0;

  for (int32_t i = 0; i < sampler->run->actors.end; i++) {
    const RpActor *actor = rp_run_get_actors(sampler->run)[i];

    if (rp_actor_get_held(actor, RP_CHANNEL_PRESENT, sampler->beat))
      depths[count++] = (Depth){ (int32_t)rp_actor_get(actor, RP_CHANNEL_Y, sampler->beat), i,
                                 get_claim(actor, sampler->beat) };
  }
  for (size_t g = 0; g < sizeof gaps / sizeof gaps[0]; g++) {
    for (int32_t i = gaps[g]; i < count; i++) {
      Depth depth = depths[i];
      int32_t hole = i;

      for (; hole >= gaps[g] && is_behind(depth, depths[hole - gaps[g]]); hole -= gaps[g])
        depths[hole] = depths[hole - gaps[g]];
      depths[hole] = depth;
    }
  }
  return count;
}

/* Adds an actor with what lies just behind and before it. Returns the index of its body's item. */
static int32_t
add_actor(RpSampler *sampler, const RpActor *actor, int32_t y)
{
  int32_t body;

  rp_sampler_add_effects_of(sampler, actor, RP_LAYER_BEHIND);
  rp_sampler_add_auras(sampler, actor, false);
  body = sampler->scene->n_items;
  if (rp_sampler_reserve(sampler, 1)) {
    rp_sampler_add_body(sampler, actor, y);
    rp_sampler_dress(sampler, actor, RP_HOST_STAND_IN);
  }
  rp_sampler_add_auras(sampler, actor, true);
  rp_sampler_add_effects_of(sampler, actor, RP_LAYER_BEFORE);
  return body;
}

static void
add_cast(RpSampler *sampler)
{
  Depth depths[RP_MAX_ACTORS];
  int32_t bodies[RP_MAX_ACTORS];
  int32_t count = sort_actors(sampler, depths);

  for (int32_t i = 0; i < count; i++) {
    const RpActor *actor = rp_run_get_actors(sampler->run)[depths[i].actor];

    if (actor->character->shadow && rp_sampler_reserve(sampler, 1)) {
      rp_sampler_add_shadow(sampler, actor, depths[i].y);
      rp_sampler_dress(sampler, actor, RP_HOST_SHADOW);
    }
  }
  rp_sampler_add_effects(sampler, RP_LAYER_BELOW);
  for (int32_t i = 0; i < count; i++)
    bodies[i] = add_actor(sampler, rp_run_get_actors(sampler->run)[depths[i].actor], depths[i].y);
  rp_sampler_add_effects(sampler, RP_LAYER_ABOVE);
  rp_sampler_add_layers(sampler, true);
  if (sampler->failed)
    return;
  for (int32_t i = 0; i < count; i++)
    rp_sampler_add_gauges(sampler, &sampler->scene->items[bodies[i]]);
}

static void
prefetch_tracks(const RpSampler *sampler)
{
  for (int32_t i = 0; i < sampler->run->actors.end; i++) {
    const RpTrack *tracks = rp_run_get_actors(sampler->run)[i]->tracks;

    for (RpChannel channel = 0; channel < RP_CHANNEL_STATS; channel++) {
      if (sampler->beat < tracks[channel].last.start)
        rp_track_prefetch(&tracks[channel], sampler->beat);
    }
  }
}

static void
index_skin(RpSampler *sampler)
{
  RP_FOR_EACH (i, rp_run_get_skin(sampler->run)->elements) {
    const RpElementRecord *element = &sampler->run->program->elements[i];
    RpSlice *host = &sampler->hosts[element->host];

    if (host->count == 0)
      host->first = i;
    host->count = i + 1 - host->first;
    if (element->depth == 0)
      sampler->last_roots[element->host] = i + 1;
    sampler->varies[element->host] |= element->live || element->when != RP_NONE;
  }
}

static int32_t
find_running_command(const RpRun *run, int32_t tick, int32_t beat)
{
  int32_t index = rp_run_find_command(run, tick);
  const RpQueued *command = rp_queue_get(run, index);

  return command != NULL && command->start <= beat && beat < command->end ? index : RP_NONE;
}

/* Returns false without memory. */
static bool
sample(const RpRun *run, int32_t tick, int32_t beat, RpScene *scene)
{
  RpSampler sampler = { run, scene, beat, rp_overlays_find(run, beat),
                        .command = find_running_command(run, tick, beat) };

  scene->tick = rp_clamp(tick, 0, RP_FOREVER);
  scene->width = run->program->stage->width;
  scene->height = run->program->stage->height;
  scene->n_items = 0;
  scene->language = run->language;
  rp_scene_forget_texts(scene);
  prefetch_tracks(&sampler);
  index_skin(&sampler);
  rp_sampler_add_ground(&sampler, rp_camera_sample(run, sampler.beat, scene));
  rp_sampler_add_dimming(&sampler);
  rp_sampler_link_effects(&sampler);
  add_cast(&sampler);
  rp_sampler_dim_bystanders(&sampler);
  rp_sampler_add_hud(&sampler);
  rp_sampler_add_texts(&sampler, false);
  rp_sampler_add_effects(&sampler, RP_LAYER_SCREEN);
  rp_sampler_add_screen(&sampler);
  rp_sampler_add_texts(&sampler, true);
  rp_sampler_add_dialogue(&sampler);
  rp_sampler_add_result(&sampler);
  free(sampler.links);
  return !sampler.failed;
}

RpError
rp_run_sample(const RpRun *run, int32_t tick, RpScene *scene)
{
  int32_t beat = rp_clock_get_beat(&run->clock, tick);
  int32_t lag = rp_clock_get_lag(&run->clock, tick);
  RpScene earlier = { 0 };
  bool is_whole = sample(run, tick, beat, scene);

  if (is_whole && lag > 0) {
    is_whole = sample(run, tick, beat - 1, &earlier);
    rp_scene_lag(scene, &earlier, lag);
    rp_scene_clear(&earlier);
  }
  return is_whole ? RP_OK : RP_ERROR_NO_MEMORY;
}

void
rp_scene_clear(RpScene *scene)
{
  free(scene->items);
  rp_scene_forget_texts(scene);
  *scene = (RpScene){ 0 };
}

int32_t
rp_run_get_duration(const RpRun *run)
{
  int64_t last = rp_max(run->last_step, run->overlays_end);

  for (int32_t i = 0; i < run->actors.end; i++) {
    RpPose pose = rp_clip_get_pose(run, rp_run_get_actors(run)[i], RP_FOREVER);

    if (pose.name == RP_WORD_DEAD)
      last = rp_max(last, pose.start + rp_max(pose.duration, RP_FALL_BEATS));
  }
  last = rp_clock_get_tick(&run->clock, (int32_t)last);
  return (int32_t)rp_min(
      rp_max(last, rp_run_get_ticks(run) + (int64_t)rp_run_get_result_ticks(run)), RP_FOREVER);
}
