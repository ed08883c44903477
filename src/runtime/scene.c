/* Sampling a tick: from a run's tracks to a flat list of things to paint, back to front. */
#include <stdlib.h>

#include "camera.h"
#include "clips.h"
#include "grid.h"
#include "overlay.h"

#define BAR_HEIGHT 8
#define BAR_GAP 10
#define BAR_MIN_WIDTH 36
#define BAR_MAX_WIDTH 160
#define ICON_SIZE 20
/* The bar's trail holds, and then drains. */
#define TRAIL_HOLD 12
#define TRAIL_BEATS 24
/* How long the dead keep their bar, and how long those without a fall take to dim. */
#define FALL_BEATS 40
#define FALLEN_OPACITY 35
#define RESULT_FADE_TICKS 15
#define RESULT_TICKS 60

typedef struct {
  const RpRun *run;
  RpScene *scene;
  int32_t beat;
  bool failed;
} Sampler;

/* Makes room for @count more items. */
static bool
reserve(Sampler *sampler, int32_t count)
{
  RpScene *scene = sampler->scene;
  int32_t capacity = 2 * (scene->n_items + count);
  RpItem *items;

  if (scene->n_items + count <= scene->capacity)
    return true;
  items = realloc(scene->items, capacity * sizeof(RpItem));
  sampler->failed |= items == NULL;
  if (items != NULL) {
    scene->items = items;
    scene->capacity = capacity;
  }
  return items != NULL;
}

/* Appends an item with the usual values, in room that has been reserved. */
static RpItem *
append(const Sampler *sampler, RpItemKind kind, const RpActor *actor, int32_t x, int32_t y)
{
  RpItem *item = &sampler->scene->items[sampler->scene->n_items++];

  *item = (RpItem){ kind,
                    rp_actor_get_index(actor),
                    actor != NULL ? actor->side : RP_SIDE_LEFT,
                    RP_NONE,
                    x,
                    y,
                    .scale = 100,
                    .opacity = 100 };
  return item;
}

static void
add_cells(Sampler *sampler)
{
  const RpScene *scene = sampler->scene;
  const RpArenaRecord *arena = sampler->run->arena;
  RpSpot reach = { scene->width * 50 / scene->zoom + 1, scene->height * 50 / scene->zoom + 1 };
  int32_t first = rp_grid_get_nearest(sampler->run, (scene->camera_x - reach.x) / arena->cell,
                                      (scene->camera_y - reach.y) / arena->cell);
  int32_t last = rp_grid_get_nearest(sampler->run, (scene->camera_x + reach.x) / arena->cell,
                                     (scene->camera_y + reach.y) / arena->cell);

  for (int32_t row = first / arena->columns;
       row <= last / arena->columns && reserve(sampler, arena->columns); row++) {
    for (int32_t column = first % arena->columns; column <= last % arena->columns; column++) {
      RpItem *item = append(sampler, RP_ITEM_CELL, NULL, column * arena->cell, row * arena->cell);

      item->width = item->height = arena->cell;
      item->value = (unsigned char)rp_grid_get_mark(sampler->run, row * arena->columns + column);
    }
  }
}

static void
add_background(const Sampler *sampler, RpSpot corner)
{
  RpItem *item = append(sampler, RP_ITEM_BACKGROUND, NULL, corner.x, corner.y);
  RpSpot size = rp_run_get_world_size(sampler->run);

  item->picture = sampler->run->arena->picture;
  item->width = size.x;
  item->height = size.y;
}

static void
add_ground(Sampler *sampler, RpSpot jolt)
{
  if (sampler->run->arena->picture != RP_NONE && reserve(sampler, 2)) {
    /* A copy that does not shake fills the strip that the shaking one uncovers. */
    if (jolt.x != 0 || jolt.y != 0)
      add_background(sampler, jolt);
    add_background(sampler, (RpSpot){ 0 });
  } else if (rp_run_has_grid(sampler->run)) {
    add_cells(sampler);
  }
}

static void
add_overlays(Sampler *sampler, RpSlice overlays, bool effects, bool below)
{
  RP_FOR_EACH (i, overlays) {
    const RpOverlay *overlay = RP_AT(&sampler->run->overlays, RpOverlay, i);

    if ((overlay->kind == RP_ITEM_EFFECT) == effects && overlay->below == below &&
        reserve(sampler, 1))
      sampler->scene->n_items += rp_overlay_sample(sampler->run, overlay, sampler->beat,
                                                   &sampler->scene->items[sampler->scene->n_items]);
  }
}

/* An actor on the stage. The list of them is sorted from back to front. */
typedef struct {
  int32_t y;
  uint16_t actor;
  bool alive;
} Depth;

static bool
is_behind(Depth a, Depth b)
{
  if (a.y != b.y)
    return a.y < b.y;
  return a.alive != b.alive ? b.alive : a.actor < b.actor;
}

/* A shell sort, which for a handful of actors is far quicker than qsort(). */
static int32_t
sort_actors(const Sampler *sampler, Depth *depths)
{
  static const int32_t gaps[] = { 301, 57, 10, 1 };
  int32_t count = 0;

  for (int32_t i = 0; i < sampler->run->actors.end; i++) {
    const RpActor *actor = rp_run_get_actor(sampler->run, i);

    if (rp_actor_get_held(actor, RP_CHANNEL_PRESENT, sampler->beat))
      depths[count++] = (Depth){ (int32_t)rp_actor_get(actor, RP_CHANNEL_Y, sampler->beat), i,
                                 rp_actor_get_held(actor, RP_CHANNEL_ALIVE, sampler->beat) };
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

static int32_t
get_percent(const Sampler *sampler, const RpActor *actor, RpChannel channel)
{
  return rp_clamp(rp_actor_get(actor, channel, sampler->beat), 0,
                  channel == RP_CHANNEL_SCALE ? 10000 : 100);
}

static void
add_shadow(const Sampler *sampler, const RpActor *actor, int32_t y)
{
  RpItem *item = append(sampler, RP_ITEM_SHADOW, actor,
                        (int32_t)rp_actor_get(actor, RP_CHANNEL_X, sampler->beat), y);
  int32_t shrink = rp_clamp(rp_actor_get(actor, RP_CHANNEL_LIFT, sampler->beat) / 4, 0, 50);

  item->width = actor->character->width * get_percent(sampler, actor, RP_CHANNEL_SCALE) / 100 *
                (120 - shrink) / 100;
  item->height = item->width / 4;
  item->opacity = get_percent(sampler, actor, RP_CHANNEL_OPACITY);
}

/* Where the art lacks a clip, the first frame of "stand", or else of any, stands in. */
static void
set_picture(const Sampler *sampler, const RpActor *actor, RpPose pose, RpItem *item)
{
  const RpProgram *program = sampler->run->program;
  int32_t across = rp_direction_get_offset(item->facing).x;
  bool leftward = across != 0 ? across < 0 : actor->side == RP_SIDE_RIGHT;

  if (pose.clip == NULL && actor->character->sprite != RP_NONE &&
      program->sprites[actor->character->sprite].clips.count > 0) {
    int32_t stand = rp_clip_find(sampler->run, actor, RP_WORD_STAND);

    if (pose.name == RP_WORD_DEAD)
      item->opacity = item->opacity *
                      (100 - (100 - FALLEN_OPACITY) *
                                 rp_clamp(sampler->beat - pose.start, 0, FALL_BEATS) / FALL_BEATS) /
                      100;
    pose = (RpPose){
      .clip =
          &program->clips
               [stand != RP_NONE
                    ? stand
                    : program->clip_links[program->sprites[actor->character->sprite].clips.first]
                          .index]
    };
  }
  item->picture = rp_pose_get_picture(program, &pose, item->facing);
  item->mirror =
      pose.clip != NULL ? !pose.clip->directed && leftward != pose.clip->faces_left : leftward;
  if (pose.clip != NULL)
    item->scale = item->scale * pose.clip->scale / 100;
}

static void
add_actor(const Sampler *sampler, const RpActor *actor, int32_t y)
{
  int32_t beat = sampler->beat;
  RpItem *item =
      append(sampler, RP_ITEM_ACTOR, actor, (int32_t)rp_actor_get(actor, RP_CHANNEL_X, beat),
             y - (int32_t)rp_actor_get(actor, RP_CHANNEL_LIFT, beat));
  RpPose pose = rp_clip_get_pose(sampler->run, actor, beat);
  const RpSegment *tint = rp_track_find(&actor->tracks[RP_CHANNEL_TINT], beat);
  const RpSegment *flash = rp_track_find(&actor->tracks[RP_CHANNEL_FLASH], beat);

  if (rp_segment_get_value(flash, beat) > rp_segment_get_value(tint, beat))
    tint = flash;
  item->tint = rp_clamp(rp_segment_get_value(tint, beat), 0, 100);
  item->color = item->tint > 0 ? tint->color : 0;
  item->width = actor->character->width;
  item->height = actor->character->height;
  item->scale = get_percent(sampler, actor, RP_CHANNEL_SCALE);
  item->opacity = get_percent(sampler, actor, RP_CHANNEL_OPACITY);
  item->angle = (int32_t)(rp_actor_get(actor, RP_CHANNEL_ANGLE, beat) % 360);
  item->turn_y = -item->height * item->scale / 200;
  item->facing = (int32_t)rp_actor_get_held(actor, RP_CHANNEL_FACING, beat);
  item->text = rp_run_get_string(sampler->run, actor->name);
  item->clip = rp_run_get_string(sampler->run, pose.name);
  item->value = pose.time;
  item->max = pose.duration;
  set_picture(sampler, actor, pose, item);
}

static void
add_statuses(Sampler *sampler, const RpActor *actor, int32_t x, int32_t y)
{
  const RpProgram *program = sampler->run->program;

  for (int32_t i = 0; i < program->counts[RP_TABLE_STATUS]; i++) {
    const RpStatusRecord *status = &program->statuses[i];
    RpPose pose;
    RpItem *item;

    if (rp_actor_get_held(actor, RP_CHANNEL_STATS + status->stat, sampler->beat) == 0 ||
        !reserve(sampler, 1))
      continue;
    pose = rp_clip_get_pose_after(program, status->clip, RP_NONE, sampler->beat, true);
    item = append(sampler, RP_ITEM_STATUS, actor, x + ICON_SIZE / 2, y - ICON_SIZE / 2 - 3);
    item->picture = rp_pose_get_picture(program, &pose, RP_NO_DIRECTION);
    item->width = item->height = ICON_SIZE;
    item->color = status->color;
    item->text = rp_program_get_string(program, program->stats[status->stat]);
    x += ICON_SIZE + 2;
  }
}

/* Adds the bar and the status icons above @body, which is an actor's item. */
static void
add_gauges(Sampler *sampler, const RpItem *body)
{
  const RpActor *actor = rp_run_get_actor(sampler->run, body->actor);
  const RpSegment *life = rp_track_find(&actor->tracks[RP_CHANNEL_ALIVE], sampler->beat);
  const RpSegment *health = rp_track_find(&actor->tracks[RP_CHANNEL_HP], sampler->beat);
  int32_t width = rp_clamp(body->width + 8, BAR_MIN_WIDTH, BAR_MAX_WIDTH);
  RpSpot corner = { body->x - width / 2, body->y + 2 * body->turn_y - BAR_GAP - BAR_HEIGHT };
  int32_t opacity =
      life->to ? 100
               : rp_clamp((int64_t)10 * (life->from * FALL_BEATS - (sampler->beat - life->start)),
                          0, 100);

  opacity = opacity * get_percent(sampler, actor, RP_CHANNEL_OPACITY) / 100;
  if (opacity > 0 && actor->character->bar && reserve(sampler, 1)) {
    RpItem *bar = append(sampler, RP_ITEM_BAR, actor, corner.x, corner.y);
    int32_t draining =
        TRAIL_BEATS - rp_clamp(sampler->beat - health->start - TRAIL_HOLD, 0, TRAIL_BEATS);

    bar->width = width;
    bar->height = BAR_HEIGHT;
    bar->opacity = opacity;
    bar->mirror = actor->side == RP_SIDE_RIGHT;
    bar->value = health->to;
    bar->trail = health->to + rp_scale(rp_max(0, health->from - health->to), draining, TRAIL_BEATS);
    bar->max = rp_actor_get_held(actor, RP_CHANNEL_MAX_HP, sampler->beat);
  }
  if (opacity > 0 && life->to)
    add_statuses(sampler, actor, corner.x, corner.y);
}

static void
add_cast(Sampler *sampler, RpSlice overlays)
{
  Depth depths[RP_MAX_ACTORS];
  int32_t count = sort_actors(sampler, depths);
  int32_t first_body;

  for (int32_t i = 0; i < count; i++) {
    const RpActor *actor = rp_run_get_actor(sampler->run, depths[i].actor);

    if (actor->character->shadow && reserve(sampler, 1))
      add_shadow(sampler, actor, depths[i].y);
  }
  add_overlays(sampler, overlays, true, true);
  if (!reserve(sampler, count))
    return;
  first_body = sampler->scene->n_items;
  for (int32_t i = 0; i < count; i++)
    add_actor(sampler, rp_run_get_actor(sampler->run, depths[i].actor), depths[i].y);
  add_overlays(sampler, overlays, true, false);
  /* The room is made first, since growing would move the body's item. */
  for (int32_t i = 0;
       i < count && reserve(sampler, 1 + sampler->run->program->counts[RP_TABLE_STATUS]); i++)
    add_gauges(sampler, &sampler->scene->items[first_body + i]);
}

/* A walk with nobody to fight has no result to announce. */
static bool
has_result(const RpRun *run)
{
  return rp_run_is_over(run) && run->fielded[RP_SIDE_LEFT] && run->fielded[RP_SIDE_RIGHT];
}

static void
add_result(Sampler *sampler)
{
  const RpScene *scene = sampler->scene;
  int32_t elapsed = scene->tick - rp_run_get_ticks(sampler->run);
  RpItem *item;

  if (!has_result(sampler->run) || elapsed <= 0 || !reserve(sampler, 1))
    return;
  item = append(sampler, RP_ITEM_RESULT, NULL, scene->width / 2, scene->height / 5);
  item->value = sampler->run->outcome;
  item->opacity = 100 * rp_clamp(elapsed, 0, RESULT_FADE_TICKS) / RESULT_FADE_TICKS;
  item->on_screen = true;
}

RpStatus
rp_run_sample(const RpRun *run, int32_t tick, RpScene *scene)
{
  Sampler sampler = { run, scene, rp_clock_get_beat(&run->clock, tick) };
  RpSlice overlays = rp_overlays_find(run, sampler.beat);

  scene->tick = rp_clamp(tick, 0, RP_FOREVER);
  scene->width = run->program->stage->width;
  scene->height = run->program->stage->height;
  scene->color = run->arena->color;
  scene->n_items = 0;
  add_ground(&sampler, rp_camera_sample(run, sampler.beat, scene));
  add_cast(&sampler, overlays);
  add_overlays(&sampler, overlays, false, false);
  add_result(&sampler);
  return sampler.failed ? RP_ERROR_NO_MEMORY : RP_OK;
}

void
rp_scene_clear(RpScene *scene)
{
  free(scene->items);
  *scene = (RpScene){ 0 };
}

int32_t
rp_run_get_duration(const RpRun *run)
{
  int64_t last = rp_max(run->last_step, run->overlays_end);

  for (int32_t i = 0; i < run->actors.end; i++) {
    RpPose pose = rp_clip_get_pose(run, rp_run_get_actors(run)[i], RP_FOREVER);

    if (pose.name == RP_WORD_DEAD)
      last = rp_max(last, pose.start + rp_max(pose.duration, FALL_BEATS));
  }
  last = rp_clock_get_tick(&run->clock, (int32_t)last);
  return (int32_t)rp_min(rp_max(last, rp_run_get_ticks(run) + (has_result(run) ? RESULT_TICKS : 0)),
                         RP_FOREVER);
}
