/* The steps by which an actor plays clips, travels and turns. */
#include "../state/clips.h"
#include "../state/grid.h"
#include "../tasks/places.h"
#include "../tasks/runner.h"
#include "steps.h"

/* How often an approach looks again at where its target is. */
#define APPROACH_BEATS 6
#define STEADY ((RpSlice){ 0 })

int32_t
rp_perform_play(const RpCue *cue, const RpPlayArgs *args)
{
  RpScope *scope = cue->task->scope;
  int32_t beats =
      rp_clip_play(cue->run, cue->actor, args->clip, args->speed, args->hold, cue->context.origin);
  const RpSegment *segment = &cue->actor->tracks[RP_CHANNEL_CLIP].last;
  RpTiming *timing = rp_cue_get_timing(cue);

  rp_clip_check(cue->run, cue->actor, cue->context.origin);
  rp_cue_plan_clip(cue, cue->run->clock.now);
  if (timing != NULL &&
      rp_clip_get_duration(cue->run->program, segment->clip, args->clip) > timing->clip_time) {
    timing->clip = segment->clip;
    timing->clip_time = rp_clip_get_duration(cue->run->program, segment->clip, args->clip);
    timing->length = beats;
    timing->stays = segment->stays;
  }
  if (segment->stays || scope->kind == RP_SCOPE_KIND_STATE)
    rp_scope_claim(cue->run, scope, cue->actor, RP_CHANNEL_CLIP);
  /* A loop that overlaps has no end of its own to hold anything up. */
  return segment->stays && !args->hold && !cue->step->wait ? 0 : beats;
}

/* Timing depends on the sprite, so a run for statistics does this too. */
int32_t
rp_perform_change_sprite(const RpCue *cue, const RpChangeSpriteArgs *args)
{
  bool is_own = args->sprite == RP_NONE && args->size.x == RP_NONE;

  rp_cue_tween_look(cue, &cue->actor->tracks[RP_CHANNEL_FORM],
                    is_own ? RP_NONE : cue->step - cue->run->program->steps, RP_NONE, 0,
                    RP_EASE_SWITCH);
  rp_clip_carry_over(cue->run, cue->actor);
  return 0;
}

static void
travel(const RpCue *cue, RpSpot spot, int32_t beats, RpSlice easing)
{
  rp_cue_ease(cue, rp_cue_tween(cue, RP_CHANNEL_X, spot.x, beats, RP_EASE_LINEAR), easing);
  rp_cue_ease(cue, rp_cue_tween(cue, RP_CHANNEL_Y, spot.y, beats, RP_EASE_LINEAR), easing);
}

int32_t
rp_perform_move(const RpCue *cue, const RpMoveArgs *args)
{
  int32_t beats = rp_cue_get_beats(cue, 0);

  travel(cue, rp_cue_find_place(cue, &args->destination, true), beats, args->ease);
  return beats;
}

int32_t
rp_perform_jump(const RpCue *cue, const RpJumpArgs *args)
{
  int32_t beats = rp_cue_get_beats(cue, 0);

  rp_cue_tween(cue, RP_CHANNEL_LIFT, args->height, beats, RP_EASE_ARC)->from = 0;
  /* A jump on the spot leaves a move that it overlaps alone. */
  if (args->destination.to != RP_PLACE_HERE || args->destination.by.x != 0 ||
      args->destination.by.y != 0)
    travel(cue, rp_cue_find_place(cue, &args->destination, true), beats, STEADY);
  return beats;
}

/* Whom @actor deals with: the target, or if it is one itself, the performer. */
static const RpActor *
get_counterpart(const RpRun *run, const RpTask *task, const RpActor *actor)
{
  return actor != task->self && task->self != NULL ? task->self : rp_task_get_target(run, task);
}

static int32_t
get_direction_to(const RpRun *run, const RpActor *actor, const RpActor *other)
{
  int32_t now = run->clock.now;

  if (other == NULL)
    return RP_NO_DIRECTION;
  if (rp_run_has_grid(run))
    return rp_grid_get_direction(run, rp_actor_get_cell(actor), rp_actor_get_cell(other));
  return rp_direction_from_offset(
      rp_sign(rp_actor_get(other, RP_CHANNEL_X, now) - rp_actor_get(actor, RP_CHANNEL_X, now)), 0);
}

static int32_t
get_direction(const RpCue *cue, RpToward toward)
{
  const RpActor *actor = cue->actor;
  int32_t now = cue->run->clock.now;

  switch (toward) {
  case RP_TOWARD_TARGET:
  case RP_TOWARD_AWAY:
    return get_direction_to(cue->run, actor, get_counterpart(cue->run, cue->task, actor));
  case RP_TOWARD_HOME:
    return rp_direction_from_offset(
        rp_sign(rp_actor_get_home(cue->run, actor, now).x - rp_actor_get(actor, RP_CHANNEL_X, now)),
        0);
  case RP_TOWARD_BEFORE:
    return actor->turned_from;
  default:
    return rp_direction_from_offset(actor->side == RP_SIDE_LEFT ? 1 : -1, 0);
  }
}

int32_t
rp_perform_face(const RpCue *cue, const RpFaceArgs *args)
{
  RpActor *actor = cue->actor;
  uint32_t scope = cue->task->scope->serial;
  /* Commands of one actor that overlap turn back to the same way. */
  bool has_turned = actor->turned_in == scope ||
                    (actor->turned_in != 0 && rp_actor_get_latest(actor, RP_CHANNEL_ACTING) > 1);
  int32_t direction;

  if (!has_turned)
    actor->turned_from = (int32_t)rp_actor_get_latest(actor, RP_CHANNEL_FACING);
  actor->turned_in = scope;
  direction = get_direction(cue, args->toward);
  if (args->toward == RP_TOWARD_BACKWARD || args->toward == RP_TOWARD_AWAY)
    direction = rp_direction_reverse(direction);
  if (!actor->fixed_facing)
    rp_actor_turn(cue->run, actor, direction, cue->context.origin);
  return 0;
}

int32_t
rp_drive_approach(RpRun *run, RpTask *task)
{
  const RpStepRecord *step = &run->program->steps[task->errand.step];
  const RpApproachArgs *args = rp_step_get_args(run->program, step);
  RpCue cue = { run, task, step, task->self,
                .context.origin = rp_task_get_origin(task, task->errand.step) };
  const RpActor *other = get_counterpart(run, task->errand.parent, task->self);
  RpSpot here = rp_actor_get_position(task->self, run->clock.now);
  RpSpot there = other != NULL ? rp_actor_get_position(other, run->clock.now) : here;
  int32_t distance = rp_measure(there.x - here.x, there.y - here.y);
  int32_t stride =
      (int32_t)rp_min(distance - args->range, args->speed * APPROACH_BEATS / RP_TICKS_PER_SECOND);
  int32_t beats = (int32_t)rp_max(1, rp_scale(stride, RP_TICKS_PER_SECOND, args->speed));

  if (stride <= 0 || run->ending || !rp_task_keep_chasing(run, task, distance))
    return 0;
  if (!task->self->fixed_facing)
    rp_actor_turn(run, task->self, get_direction_to(run, task->self, other), cue.context.origin);
  travel(&cue,
         (RpSpot){ here.x + (int32_t)rp_scale(there.x - here.x, stride, distance),
                   here.y + (int32_t)rp_scale(there.y - here.y, stride, distance) },
         beats, STEADY);
  return beats;
}

int32_t
rp_perform_approach(const RpCue *cue, const RpApproachArgs *args)
{
  RpTask *task = rp_cue_new_driven_task(cue, rp_drive_approach);

  if (task != NULL)
    rp_task_start(cue->run, task);
  return 0;
}
