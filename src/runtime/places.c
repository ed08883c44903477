#include "places.h"

#include "grid.h"

RpSpot
rp_place_get_offset(const RpRun *run, const RpActor *actor, RpPlace place)
{
  /* In halves of the body's size: forward, and up. */
  static const RpSpot halves[RP_N_PLACES] = {
    [RP_PLACE_FRONT] = { 1, 1 },
    [RP_PLACE_BACK] = { -1, 1 },
    [RP_PLACE_HEAD] = { 0, 2 },
    [RP_PLACE_CENTER] = { 0, 1 },
  };

  return (RpSpot){ halves[place].x * rp_actor_get_forward(run, actor, run->clock.now) *
                       actor->character->width / 2,
                   -halves[place].y * actor->character->height / 2 };
}

RpSpot
rp_place_get_middle(const RpRun *run)
{
  RpSpot size = rp_run_get_world_size(run);

  return (RpSpot){ size.x / 2, size.y / 2 };
}

RpSpot
rp_cue_add_offset(const RpCue *cue, RpSpot spot, RpSpot by)
{
  int32_t forward = rp_actor_get_forward(cue->run, cue->actor, cue->run->clock.now);

  return (RpSpot){ rp_clamp((int64_t)spot.x + (int64_t)forward * by.x, -RP_MAX_COORDINATE,
                            RP_MAX_COORDINATE),
                   rp_clamp((int64_t)spot.y + by.y, -RP_MAX_COORDINATE, RP_MAX_COORDINATE) };
}

/* The place on a group is the average of its members', but for a front or back, the outermost. */
static RpSpot
find_on_group(const RpCue *cue, const RpDestination *destination, bool stands, RpSpot fallback)
{
  int64_t sum_x = 0;
  int64_t sum_y = 0;
  int32_t count = 0;
  int32_t outward = 0;
  int32_t edge = 0;
  int32_t cursor = 0;
  const RpActor *other;

  while ((other = rp_task_next_actor(cue->run, cue->task, destination->of, &cursor)) != NULL) {
    RpSpot feet = rp_actor_get_position(other, cue->run->clock.now);
    RpSpot offset = rp_place_get_offset(cue->run, other, destination->to);

    if (stands && offset.x != 0)
      offset = (RpSpot){ offset.x + rp_sign(offset.x) * cue->actor->character->width / 2, 0 };
    outward = rp_sign(offset.x);
    if (count++ == 0 || (feet.x + offset.x - edge) * outward > 0)
      edge = feet.x + offset.x;
    sum_x += feet.x;
    sum_y += feet.y + offset.y;
  }
  if (count == 0)
    return fallback;
  return (RpSpot){ outward != 0 ? edge : (int32_t)(sum_x / count), (int32_t)(sum_y / count) };
}

RpSpot
rp_cue_find_place(const RpCue *cue, const RpDestination *destination, bool stands)
{
  int32_t now = cue->run->clock.now;
  RpPlace place = destination->to;
  RpSpot spot = cue->actor != NULL && place != RP_PLACE_STAGE
                    ? rp_actor_get_position(cue->actor, now)
                    : rp_place_get_middle(cue->run);

  if (place == RP_PLACE_HOME && cue->actor != NULL)
    spot = rp_actor_get_home(cue->run, cue->actor, now);
  else if (place > RP_PLACE_HOME && place < RP_PLACE_STAGE)
    spot = find_on_group(cue, destination, stands, spot);
  return rp_cue_add_offset(cue, spot, destination->by);
}
