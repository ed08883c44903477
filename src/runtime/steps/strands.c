/* The steps that draw lines of light: trails behind an actor, and beams between two. */
#include "../state/overlay.h"
#include "../state/points.h"
#include "../tasks/places.h"
#include "steps.h"

int32_t
rp_perform_trail(const RpCue *cue, const RpTrailArgs *args)
{
  bool has_point = args->look == RP_TRAIL_RIBBON && args->point != RP_NONE &&
                   rp_point_exists(cue->run, cue->actor, args->point);
  RpOverlay trail = {
    .duration = rp_cue_get_beats(cue, RP_NONE),
    .tail = rp_ticks_from_ms(args->length),
    .kind = args->look == RP_TRAIL_RIBBON ? RP_ITEM_RIBBON : RP_ITEM_AFTER_IMAGE,
    .layer = has_point ? RP_LAYER_BEFORE : RP_LAYER_BEHIND,
    .actor = cue->actor,
    .follows = true,
    .from = rp_place_get_offset(cue->run, cue->actor, RP_PLACE_CENTER),
    .point = has_point ? args->point : RP_NONE,
  };

  if (rp_cue_show(cue, &trail) && !has_point)
    rp_point_check(cue->run, cue->actor, args->point, cue->context.origin);
  return 0;
}

static void
start_on_performer(const RpCue *cue, const RpBeamArgs *args, RpOverlay *beam)
{
  beam->actor = cue->actor;
  beam->from =
      rp_cue_add_offset(cue, rp_place_get_offset(cue->run, cue->actor, RP_PLACE_CENTER), args->by);
  beam->point = args->point;
  beam->by = rp_cue_add_offset(cue, (RpSpot){ 0 }, args->by);
  rp_point_check(cue->run, cue->actor, args->point, cue->context.origin);
}

static void
end_on(const RpRun *run, const RpActor *target, RpPlace place, RpOverlay *beam)
{
  beam->target = rp_place_is_on_body(place) ? target : NULL;
  if (place == RP_PLACE_STAGE)
    beam->to = rp_place_get_middle(run);
  else if (place == RP_PLACE_HOME)
    beam->to = rp_actor_get_home(run, target, run->clock.now);
  else if (place == RP_PLACE_HERE)
    beam->to = rp_actor_get_position(target, run->clock.now);
  else
    beam->to = rp_place_get_offset(run, target, place);
}

/* Makes @beam start where one to @target ends. */
static void
hop_from(const RpRun *run, const RpActor *target, RpPlace place, RpOverlay *beam)
{
  end_on(run, target, place, beam);
  beam->actor = target;
  beam->follows = beam->target != NULL;
  beam->from = beam->to;
  beam->point = RP_NONE;
}

static int32_t
count_actors(const RpCue *cue, RpRole role)
{
  int32_t count = 0;

  for (int32_t cursor = 0; rp_task_next_actor(cue->run, cue->task, role, &cursor) != NULL;)
    count++;
  return count;
}

/* The hops of a chain share the step's time. */
static void
send_to_each(const RpCue *cue, const RpBeamArgs *args, int32_t beats)
{
  RpOverlay beam = { .duration = beats,
                     .tail = rp_ticks_from_ms(args->stay),
                     .kind = RP_ITEM_BEAM,
                     .layer = RP_LAYER_ABOVE,
                     .follows = true };
  const RpActor *previous = args->of == RP_ROLE_TARGET ? cue->task->errand.previous : NULL;
  int32_t count = count_actors(cue, args->of);
  int32_t cursor = 0;

  start_on_performer(cue, args, &beam);
  for (int32_t nth = 0; nth < count; nth++) {
    const RpActor *target = rp_task_next_actor(cue->run, cue->task, args->of, &cursor);

    if (args->chain && previous != NULL)
      hop_from(cue->run, previous, args->to, &beam);
    if (args->chain) {
      beam.delay = (int32_t)rp_scale(beats, nth, count);
      beam.duration = (int32_t)rp_scale(beats, nth + 1, count);
    }
    end_on(cue->run, target, args->to, &beam);
    rp_cue_show(cue, &beam);
    previous = target;
  }
}

int32_t
rp_perform_beam(const RpCue *cue, const RpBeamArgs *args)
{
  int32_t beats = rp_cue_get_beats(cue, 0);

  if (cue->run->history != NULL)
    send_to_each(cue, args, beats);
  return beats;
}
