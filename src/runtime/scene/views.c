/* Reading a run for tools and games: an actor, a command or the turns at a tick. */
#include "../state/clips.h"
#include "../state/grid.h"
#include "../state/turn-marks.h"

static int32_t
get_beat(const RpRun *run, int32_t tick)
{
  return run->history != NULL ? rp_clock_get_beat(&run->clock, tick) : run->clock.now;
}

static void
view_activity(const RpRun *run, const RpActor *actor, int32_t beat, RpActorView *view)
{
  const RpSegment *state = rp_track_find(&actor->tracks[RP_CHANNEL_STATE], beat);
  RpPose pose = rp_clip_get_pose(run, actor, beat);

  view->clip = rp_run_get_string(run, pose.name);
  view->frame = pose.clip != NULL ? rp_pose_get_frame(run->program, &pose) : 0;
  view->n_frames = pose.clip != NULL ? pose.clip->frames.count : 1;
  view->state =
      state->to != RP_NONE ? rp_run_get_string(run, run->program->states[state->to].name) : NULL;
  view->state_event = state->cause;
  view->on_grid = rp_run_has_grid(run);
  if (view->on_grid) {
    view->column = (int32_t)rp_actor_get_held(actor, RP_CHANNEL_CELL, beat) % run->arena->columns;
    view->row = (int32_t)rp_actor_get_held(actor, RP_CHANNEL_CELL, beat) / run->arena->columns;
    view->encounter = (int32_t)rp_actor_get_held(actor, RP_CHANNEL_ENCOUNTER, beat);
  }
}

bool
rp_run_view_health(const RpRun *run, int32_t actor, int32_t tick, RpHealthView *view)
{
  const RpActor *subject = rp_run_get_actor(run, actor);
  int32_t beat = get_beat(run, tick);

  if (subject == NULL)
    return false;
  *view = (RpHealthView){
    .alive = rp_actor_get_held(subject, RP_CHANNEL_ALIVE, beat),
    .present = rp_actor_get_held(subject, RP_CHANNEL_PRESENT, beat),
    .hp = rp_actor_get_held(subject, RP_CHANNEL_HP, beat),
    .max_hp = rp_actor_get_held(subject, RP_CHANNEL_MAX_HP, beat),
  };
  return true;
}

bool
rp_run_view_actor(const RpRun *run, int32_t actor, int32_t tick, RpActorView *view)
{
  const RpActor *subject = rp_run_get_actor(run, actor);
  int32_t beat = get_beat(run, tick);
  RpHealthView health;

  if (!rp_run_view_health(run, actor, tick, &health))
    return false;
  *view = (RpActorView){
    .name = rp_run_get_string(run, subject->name),
    .character = rp_run_get_string(run, subject->character_name),
    .side = subject->side,
    .alive = health.alive,
    .present = health.present,
    .hp = health.hp,
    .max_hp = health.max_hp,
    .x = rp_actor_get_position(subject, beat).x,
    .y = rp_actor_get_position(subject, beat).y,
    .lift = (int32_t)rp_actor_get(subject, RP_CHANNEL_LIFT, beat),
    .home_x = rp_actor_get_home(run, subject, beat).x,
    .home_y = rp_actor_get_home(run, subject, beat).y,
    .width = rp_actor_get_body(run, subject, beat).width,
    .height = rp_actor_get_body(run, subject, beat).height,
    .facing = (int32_t)rp_actor_get_held(subject, RP_CHANNEL_FACING, beat),
    .opacity = (int32_t)rp_actor_get(subject, RP_CHANNEL_OPACITY, beat),
    .scale = (int32_t)rp_actor_get(subject, RP_CHANNEL_SCALE, beat),
    .angle = (int32_t)(rp_actor_get(subject, RP_CHANNEL_ANGLE, beat) % 360),
  };
  view_activity(run, subject, beat, view);
  return true;
}

int64_t
rp_run_get_stat(const RpRun *run, int32_t actor, const char *stat, int32_t tick)
{
  const RpActor *subject = rp_run_get_actor(run, actor);
  int32_t index =
      rp_program_get_meaning(run->program, rp_name_table_find(&run->program->string_table, stat))
          ->stat;

  return subject != NULL && index != RP_NONE
             ? rp_actor_get_held(subject, RP_CHANNEL_STATS + index, get_beat(run, tick))
             : 0;
}

const char *
rp_run_get_backdrop(const RpRun *run, int32_t tick)
{
  const RpSegment *fade = rp_track_find(&run->backdrop, get_beat(run, tick));
  const RpArenaRecord *arena = rp_run_get_scenery(run, fade->to);
  const RpStepRecord *step = fade->step != RP_NONE ? &run->program->steps[fade->step] : NULL;
  const RpBackdropArgs *args =
      step != NULL && step->kind == RP_STEP_KIND(backdrop) ? step->args : NULL;

  return args != NULL && !args->lasting && args->arena != RP_NONE && arena != run->arena
             ? rp_run_get_string(run, arena->name)
             : NULL;
}

void
rp_run_view_turn(const RpRun *run, int32_t tick, RpTurnView *view)
{
  const RpTurnMark *mark = rp_turn_marks_find(run, rp_clock_get_beat(&run->clock, tick));

  *view = (RpTurnView){ mark->round, mark->wave, run->n_waves, mark->n_order };
}

int32_t
rp_run_get_turn_order(const RpRun *run, int32_t tick, int32_t position)
{
  const RpTurnMark *mark = rp_turn_marks_find(run, rp_clock_get_beat(&run->clock, tick));

  return position >= 0 && position < mark->n_order ? mark->order[position] : RP_NONE;
}
