#include "blocking.h"

#include "../state/camera.h"
#include "../state/overlay.h"
#include "../tasks/places.h"

#define SEARCHED_BEATS (30 * RP_TICKS_PER_SECOND) /* each way */
#define EFFECT_REACH 56

typedef struct Performance Performance;

/* What one performance of the step has left in the run. */
struct Performance {
  void (*describe)(const RpRun *run, const Performance *found, int32_t beat, RpBlocking *blocking);
  const RpActor *actor;
  int32_t start, end, cause;
  const RpOverlay *overlay;
  const RpSegment *segment;
};

typedef struct {
  const RpRun *run;
  int32_t step, actor, beat;
  Performance nearest;
  int64_t remoteness;
} Search;

/* Landmarks */

static void
add_landmark(RpBlocking *blocking, RpPlace place, RpRole role, RpSpot spot)
{
  blocking->landmarks[blocking->n_landmarks++] = (RpLandmark){ place, role, spot };
}

/* The performer or the first target of the command that has caused @found, or NULL. */
static const RpActor *
find_player(const RpRun *run, const Performance *found, RpRole role)
{
  const RpEvent *cause = rp_run_get_event(run, found->cause);
  RpCommandView command;
  int64_t hp;

  if (cause == NULL || !rp_run_view_command(run, cause->command, &command))
    return NULL;
  return rp_run_get_actor(run, role == RP_ROLE_SELF
                                   ? command.attacker
                                   : rp_run_view_result(run, cause->command, 0, &hp));
}

/* A @visitor stands on the ground, and not on itself. */
static void
add_places_on(const RpRun *run, const Performance *found, RpRole role, const RpActor *visitor,
              int32_t beat, RpBlocking *blocking)
{
  const RpActor *host = find_player(run, found, role);

  if (host == NULL || host == visitor)
    return;
  for (RpPlace place = RP_PLACE_FRONT; place <= RP_PLACE_FEET; place++) {
    RpSpot offset = rp_place_find_on_body(run, host, place, visitor, beat);

    if (visitor == NULL || offset.y == 0)
      add_landmark(blocking, place, role, rp_actor_locate(host, offset, beat));
  }
}

static void
add_landmarks(const RpRun *run, const Performance *found, const RpActor *visitor, int32_t beat,
              RpBlocking *blocking)
{
  add_places_on(run, found, RP_ROLE_TARGET, visitor, beat, blocking);
  add_places_on(run, found, RP_ROLE_SELF, visitor, beat, blocking);
  add_landmark(blocking, RP_PLACE_STAGE, RP_N_ROLES, rp_place_get_middle(run));
}

/* The kinds of performance */

static void
describe_travel(const RpRun *run, const Performance *found, int32_t beat, RpBlocking *blocking)
{
  const RpTrack *down = &found->actor->tracks[RP_CHANNEL_Y];
  int32_t index = rp_track_search(down, found->start);

  while (index > down->past.first &&
         rp_track_get_segment(down, index)->step != found->segment->step)
    index--;
  blocking->from =
      (RpSpot){ (int32_t)found->segment->from, (int32_t)rp_track_get_segment(down, index)->from };
  blocking->to =
      (RpSpot){ (int32_t)found->segment->to, (int32_t)rp_track_get_segment(down, index)->to };
  blocking->travels = true;
  add_landmark(blocking, RP_PLACE_HOME, RP_N_ROLES,
               rp_actor_get_home(run, found->actor, found->start));
  add_landmarks(run, found, found->actor, found->start, blocking);
}

static void
describe_hop(const RpRun *run, const Performance *found, int32_t beat, RpBlocking *blocking)
{
  blocking->from = blocking->to = rp_actor_get_position(found->actor, found->start);
  add_landmarks(run, found, found->actor, found->start, blocking);
}

static void
describe_growth(const RpRun *run, const Performance *found, int32_t beat, RpBlocking *blocking)
{
  blocking->middle = rp_actor_locate(found->actor, (RpSpot){ 0 }, beat);
  blocking->from = blocking->to = blocking->middle;
  blocking->reach = rp_actor_get_body(run, found->actor, beat).height;
}

static void
describe_spin(const RpRun *run, const Performance *found, int32_t beat, RpBlocking *blocking)
{
  describe_growth(run, found, beat, blocking);
  blocking->reach /= 2;
  blocking->middle.y -= blocking->reach;
}

static void
describe_camera(const RpRun *run, const Performance *found, int32_t beat, RpBlocking *blocking)
{
  const RpCameraArgs *args =
      rp_step_get_args(run->program, &run->program->steps[found->segment->step]);
  RpSpot aim = rp_camera_get_rest(run, found->start);

  aim.x += (int32_t)rp_track_find(&run->camera[RP_CAMERA_X], found->start)->to;
  aim.y += (int32_t)rp_track_find(&run->camera[RP_CAMERA_Y], found->start)->to;
  blocking->from = blocking->to = aim;
  blocking->middle = rp_camera_confine(run, aim, args->zoom);
  add_landmarks(run, found, NULL, found->start, blocking);
}

static void
describe_effect(const RpRun *run, const Performance *found, int32_t beat, RpBlocking *blocking)
{
  const RpOverlay *effect = found->overlay;

  blocking->from = blocking->to = blocking->middle = rp_overlay_locate(run, effect, beat);
  if (effect->point == RP_NONE && !blocking->on_screen)
    add_landmarks(run, found, NULL, effect->follows ? beat : found->start, blocking);
}

static void
describe_shot(const RpRun *run, const Performance *found, int32_t beat, RpBlocking *blocking)
{
  const RpOverlay *shot = found->overlay;

  blocking->from = rp_overlay_locate(run, shot, shot->flies ? shot->start : beat);
  blocking->to = rp_actor_locate(shot->target, shot->to, beat);
  blocking->middle = (RpSpot){ (blocking->from.x + blocking->to.x) / 2,
                               (blocking->from.y + blocking->to.y) / 2 - shot->arc };
  if (!blocking->on_screen)
    add_landmarks(run, found, NULL, beat, blocking);
}

/* Searching */

static void
consider(Search *search, Performance found)
{
  int64_t distance = rp_max(0, rp_max(found.start - search->beat, search->beat - found.end));
  int64_t remoteness = 2 * distance + (rp_actor_get_index(found.actor) != search->actor);

  if (remoteness < search->remoteness) {
    search->nearest = found;
    search->remoteness = remoteness;
  }
}

static void
search_track(Search *search, const RpTrack *track, Performance found)
{
  int32_t last = rp_track_search(track, search->beat + SEARCHED_BEATS);

  for (int32_t i = rp_track_search(track, search->beat - SEARCHED_BEATS); i <= last; i++) {
    found.segment = rp_track_get_segment(track, i);
    found.start = found.segment->start;
    found.end = found.start + found.segment->duration;
    found.cause = found.segment->cause;
    if (found.segment->step == search->step)
      consider(search, found);
  }
}

/* The first shot of a volley stands for them all, as does the first hop of a chain. */
static void
search_overlays(Search *search)
{
  const RpArray *overlays = &search->run->overlays;
  int32_t end = rp_array_find_after(overlays, sizeof(RpOverlay), search->beat + SEARCHED_BEATS);

  for (int32_t i = rp_array_find_after(overlays, sizeof(RpOverlay), search->beat - SEARCHED_BEATS);
       i < end; i++) {
    const RpOverlay *overlay = rp_overlay_get(search->run, i);
    bool is_shot = overlay->flies || overlay->kind == RP_ITEM_BEAM;

    if (overlay->step == search->step && overlay->delay == 0 &&
        (is_shot || overlay->kind == RP_ITEM_EFFECT))
      consider(
          search,
          (Performance){ is_shot ? describe_shot : describe_effect, overlay->actor, overlay->start,
                         overlay->start + overlay->duration + (overlay->flies ? 0 : overlay->tail),
                         overlay->cause, overlay });
  }
}

static void
search_actor(Search *search, const RpActor *actor)
{
  search_track(search, &actor->tracks[RP_CHANNEL_X], (Performance){ describe_travel, actor });
  search_track(search, &actor->tracks[RP_CHANNEL_LIFT], (Performance){ describe_hop, actor });
  search_track(search, &actor->tracks[RP_CHANNEL_SCALE], (Performance){ describe_growth, actor });
  search_track(search, &actor->tracks[RP_CHANNEL_ANGLE], (Performance){ describe_spin, actor });
}

/* Art may fade in and out, so it is best seen in the middle of its time; a change, at its end. */
static int32_t
choose_beat(const Performance *found, int32_t wanted)
{
  if (found->overlay == NULL)
    return wanted >= found->start && wanted <= found->end ? wanted : found->end;
  if (wanted > found->start && wanted < found->end)
    return wanted;
  return found->start + (found->overlay->duration + 1) / 2;
}

bool
rp_run_find_blocking(const RpRun *run, int32_t step, int32_t actor, int32_t tick,
                     RpBlocking *blocking)
{
  Search search = { run, step, actor, rp_clock_get_beat(&run->clock, tick),
                    .remoteness = INT64_MAX };
  const Performance *found = &search.nearest;
  int32_t beat;

  if (step == RP_NONE)
    return false;
  search_overlays(&search);
  search_track(&search, &run->camera[RP_CAMERA_ZOOM], (Performance){ describe_camera });
  for (int32_t i = 0; i < run->actors.end; i++)
    search_actor(&search, rp_run_get_actors(run)[i]);
  if (found->describe == NULL)
    return false;
  if (found->describe == describe_camera)
    search.nearest.actor = find_player(run, found, run->program->steps[step].who);
  beat = choose_beat(found, search.beat);
  *blocking = (RpBlocking){ rp_actor_get_index(found->actor),
                            beat == search.beat ? tick : rp_clock_get_tick(&run->clock, beat),
                            .reach = EFFECT_REACH,
                            .forward = rp_actor_get_forward(run, found->actor, found->start) };
  blocking->turn = blocking->forward;
  if (found->overlay != NULL && found->overlay->art != NULL) {
    blocking->turn = found->overlay->art->mirror && found->overlay->leftward ? -1 : 1;
    blocking->on_screen = found->overlay->layer == RP_LAYER_SCREEN;
  }
  found->describe(run, found, beat, blocking);
  return true;
}

void
rp_run_rest_camera(const RpRun *run, RpScene *scene)
{
  RpSpot rest = rp_camera_get_rest(run, rp_clock_get_beat(&run->clock, scene->tick));

  scene->camera_x = rest.x;
  scene->camera_y = rest.y;
  scene->zoom = 100;
}
