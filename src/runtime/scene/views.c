/* Reading a run for tools and games: an actor at a tick, and the art that it needs. */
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

static bool
has_picture(const RpProgram *program, int32_t clip, int32_t picture)
{
  RpSlice pictures = clip != RP_NONE ? program->clips[clip].pictures : (RpSlice){ 0 };
  int32_t skeleton = pictures.count > 0 ? program->pictures[pictures.first].skeleton : RP_NONE;

  return rp_slice_has(pictures, picture) ||
         (skeleton != RP_NONE && rp_slice_has(program->skeletons[skeleton].pictures, picture));
}

static bool
is_of_sprite(const RpProgram *program, int32_t sprite, int32_t picture)
{
  RpSlice clips = sprite != RP_NONE ? program->sprites[sprite].clips : (RpSlice){ 0 };
  bool found = false;

  RP_FOR_EACH (clip, clips)
    found |= has_picture(program, clip, picture);
  return found;
}

static bool
is_of_arena(const RpProgram *program, const RpArenaRecord *arena, int32_t picture)
{
  bool found = picture != RP_NONE && picture == arena->picture;

  RP_FOR_EACH (i, arena->layers)
    found |= has_picture(program, program->arena_layers[i].decor.clip, picture);
  return found;
}

static bool
is_of_step(const RpProgram *program, const RpStepRecord *step, int32_t picture)
{
  int32_t arena = rp_step_find_reference(program, step, RP_TABLE_ARENA);

  return has_picture(program, rp_step_find_reference(program, step, RP_TABLE_CLIP), picture) ||
         is_of_sprite(program, rp_step_find_reference(program, step, RP_TABLE_SPRITE), picture) ||
         (arena != RP_NONE && is_of_arena(program, &program->arenas[arena], picture));
}

/* Any command may come, so the skin counts, and the art of every step, emitter and status. */
bool
rp_run_needs_picture(const RpRun *run, int32_t picture)
{
  const RpProgram *program = run->program;
  bool needed = is_of_arena(program, run->arena, picture);

  if (picture >= 0 && picture < program->counts[RP_TABLE_PICTURE] &&
      program->pictures[picture].kind != RP_PICTURE_ART)
    return true;

  for (int32_t i = 0; i < run->actors.end; i++)
    needed |= is_of_sprite(program, rp_run_get_actors(run)[i]->character->sprite, picture);
  for (int32_t i = 0; i < program->counts[RP_TABLE_STEP]; i++)
    needed |= is_of_step(program, &program->steps[i], picture);
  for (int32_t i = 0; i < program->counts[RP_TABLE_STATUS]; i++)
    needed |= has_picture(program, program->statuses[i].clip, picture) ||
              has_picture(program, program->statuses[i].aura.clip, picture);
  RP_FOR_EACH (i, rp_run_get_skin(run)->elements)
    needed |= has_picture(program, program->elements[i].clip, picture);
  for (int32_t i = 0; i < program->counts[RP_TABLE_EMITTER]; i++)
    needed |= has_picture(program, program->emitters[i].clip, picture);
  return needed;
}

bool
rp_run_needs_page(const RpRun *run, int32_t page)
{
  for (int32_t i = 0; page != RP_NONE && i < run->program->counts[RP_TABLE_PICTURE]; i++) {
    if (run->program->pictures[i].page == page && rp_run_needs_picture(run, i))
      return true;
  }
  return false;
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
