#include "places.h"

#include "../state/grid.h"

/* How many can stand apart at one front or back. */
#define N_POSTS 30

RpSpot
rp_place_find_on_body(const RpRun *run, const RpActor *actor, RpPlace place, const RpActor *visitor,
                      int32_t beat)
{
  /* In halves of the body's size: forward, and up. */
  static const RpSpot halves[RP_N_PLACES] = {
    [RP_PLACE_FRONT] = { 1, 1 },
    [RP_PLACE_BACK] = { -1, 1 },
    [RP_PLACE_HEAD] = { 0, 2 },
    [RP_PLACE_CENTER] = { 0, 1 },
  };
  RpBody body = rp_actor_get_body(run, actor, beat);
  int32_t x = halves[place].x * rp_actor_get_forward(run, actor, beat) * body.width / 2;

  if (visitor != NULL && x != 0)
    return (RpSpot){ x + rp_sign(x) * rp_actor_get_body(run, visitor, beat).width / 2, 0 };
  return (RpSpot){ x, -halves[place].y * body.height / 2 };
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
    RpSpot offset = rp_place_find_on_body(cue->run, other, destination->to,
                                          stands ? cue->actor : NULL, cue->run->clock.now);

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

/* The posts at a front or back stand in ranks of three. A newcomer takes the first that is free,
 * and of the two to the sides, the one that it comes from. */
static int32_t
choose_rank(uint32_t taken, bool comes_from_above)
{
  for (int32_t i = 0; i < N_POSTS; i++) {
    int32_t rank = comes_from_above || i % 3 == 0 ? i : i / 3 * 3 + 3 - i % 3;

    if ((taken >> rank & 1) == 0)
      return rank;
  }
  return RP_NONE;
}

static RpSpot
take_post(const RpCue *cue, const RpDestination *destination, RpSpot spot)
{
  static const int32_t rows[] = { 0, -1, 1 };
  RpActor *actor = cue->actor;
  int32_t cursor = 0;
  RpPost post = { rp_task_next_actor(cue->run, cue->task, destination->of, &cursor),
                  destination->to == RP_PLACE_BACK };
  RpBody body = rp_actor_get_body(cue->run, actor, cue->run->clock.now);
  int32_t outward, row;

  if (post.host == NULL || rp_run_has_grid(cue->run))
    return spot;
  post.rank = choose_rank(post.host->posts_taken[post.behind],
                          rp_actor_get(actor, RP_CHANNEL_Y, cue->run->clock.now) <= spot.y);
  if (post.rank == RP_NONE)
    return spot;
  actor->post = post;
  post.host->posts_taken[post.behind] |= 1U << post.rank;
  outward = rp_sign(rp_place_get_offset(cue->run, post.host, destination->to).x);
  row = rows[post.rank % 3];
  return (RpSpot){ spot.x + outward * body.width * (post.rank / 3 * 4 + row * row * 2 + row) / 4,
                   spot.y + row * body.height / 4 };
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
  else if (rp_place_is_on_body(place))
    spot = find_on_group(cue, destination, stands, spot);
  if (stands && place != RP_PLACE_HERE)
    rp_actor_leave_post(cue->actor);
  if (stands && (place == RP_PLACE_FRONT || place == RP_PLACE_BACK))
    spot = take_post(cue, destination, spot);
  return rp_cue_add_offset(cue, spot, destination->by);
}
