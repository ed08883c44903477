#include "camera.h"

#include "grid.h"

/* Keeps a view of @view pixels inside a world of @world, or centers the world if it is smaller. */
static int32_t
confine(int64_t center, int32_t view, int32_t world)
{
  return view >= world ? world / 2 : rp_clamp(center, view / 2, world - (view + 1) / 2);
}

RpSpot
rp_camera_confine(const RpRun *run, RpSpot aim, int32_t zoom)
{
  const RpStageRecord *stage = run->program->stage;
  RpSpot world = rp_run_get_world_size(run);

  return (RpSpot){ confine(aim.x, stage->width * 100 / zoom, world.x),
                   confine(aim.y, stage->height * 100 / zoom, world.y) };
}

RpSpot
rp_camera_get_rest(const RpRun *run, int32_t beat)
{
  const RpActor *followed =
      rp_run_find_actor_at(run, rp_run_get_string(run, run->battle->follow), beat);

  return rp_camera_confine(
      run, followed != NULL ? rp_actor_get_position(followed, beat) : (RpSpot){ 0 }, 100);
}

RpSpot
rp_camera_sample(const RpRun *run, int32_t beat, RpScene *scene)
{
  /* A fixed zigzag in quarters of the strength, so that a tick looks the same however it is
   * reached. */
  static const RpSpot jolts[] = { { 4, -1 }, { -3, 3 }, { 2, -4 }, { -4, -2 },
                                  { 3, 2 },  { -1, 4 }, { -3, -3 } };
  const RpSegment *shake = rp_track_find(&run->camera[RP_CAMERA_SHAKE], scene->tick);
  int32_t strength = (int32_t)rp_segment_get_value(shake, scene->tick);
  RpSpot jolt = jolts[rp_max(0, scene->tick - shake->start) / 2 % 7];
  RpSpot aim = rp_camera_get_rest(run, beat);

  jolt = (RpSpot){ strength * jolt.x / 4, strength * jolt.y / 4 };
  scene->zoom = (int32_t)rp_max(1, rp_track_get_value(&run->camera[RP_CAMERA_ZOOM], beat));
  aim.x += (int32_t)rp_track_get_value(&run->camera[RP_CAMERA_X], beat);
  aim.y += (int32_t)rp_track_get_value(&run->camera[RP_CAMERA_Y], beat);
  aim = rp_camera_confine(run, aim, scene->zoom);
  scene->camera_x = aim.x + jolt.x;
  scene->camera_y = aim.y + jolt.y;
  return jolt;
}

void
rp_run_view_camera(const RpRun *run, int32_t tick, int32_t *x, int32_t *y, int32_t *zoom)
{
  int32_t beat = rp_clock_get_beat(&run->clock, tick);

  *x = (int32_t)rp_track_get_value(&run->camera[RP_CAMERA_X], beat);
  *y = (int32_t)rp_track_get_value(&run->camera[RP_CAMERA_Y], beat);
  *zoom = (int32_t)rp_track_get_value(&run->camera[RP_CAMERA_ZOOM], beat);
}
