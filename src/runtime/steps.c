#include "steps.h"

#include <string.h>

#include "health.h"

typedef enum {
  TIMED = 1 << 0,     /* it may take time */
  ACTORLESS = 1 << 1, /* it also happens for a command without an attacker */
  ONCE = 1 << 2,      /* it happens once, for the first actor whose condition holds */
  HARMS = 1 << 3,     /* it may leave an actor at 0 health */
} Trait;

/* A program holds a step's row number, so new steps go at the end. */
static const struct {
  const char *name;
  RpPerform *perform;
  unsigned traits;
} kinds[] = {
  { "play", rp_perform_play, TIMED },
  { "move", rp_perform_move, TIMED },
  { "jump", rp_perform_jump, TIMED },
  { "face", rp_perform_face },
  { "approach", rp_perform_approach, TIMED },
  { "walk", rp_perform_walk, TIMED },
  { "examine", rp_perform_examine },
  { "damage", rp_perform_damage, HARMS },
  { "heal", rp_perform_heal },
  { "status", rp_perform_status },
  { "set", rp_perform_set, HARMS },
  { "summon", rp_perform_summon },
  { "leave", rp_perform_leave },
  { "revive", rp_perform_revive },
  { "effect", rp_perform_effect, TIMED | ACTORLESS },
  { "projectile", rp_perform_projectile, TIMED },
  { "flash", rp_perform_flash, TIMED },
  { "tint", rp_perform_tint, TIMED },
  { "fade", rp_perform_fade, TIMED },
  { "scale", rp_perform_scale, TIMED },
  { "spin", rp_perform_spin, TIMED },
  { "shake", rp_perform_shake, TIMED | ACTORLESS | ONCE },
  { "hit-stop", rp_perform_hit_stop, ACTORLESS | ONCE },
  { "camera", rp_perform_camera, TIMED | ACTORLESS | ONCE },
  { "popup", rp_perform_popup, TIMED },
  { "banner", rp_perform_banner, TIMED | ACTORLESS | ONCE },
  { "sound", rp_perform_sound, ACTORLESS | ONCE },
  { "wait", rp_perform_wait, TIMED | ACTORLESS },
  { "wait-marker", rp_perform_wait_marker, TIMED },
  { "wait-all", rp_perform_wait_all, ACTORLESS | ONCE },
  { "call", rp_perform_call, ACTORLESS | HARMS },
  { "send", rp_perform_send },
  { "timer", rp_perform_timer },
  { "stop-timer", rp_perform_stop_timer },
  { "target", rp_perform_target },
  { "notify", rp_perform_notify, ACTORLESS },
};

const int32_t rp_n_step_kinds = sizeof kinds / sizeof kinds[0];

int32_t
rp_step_kind_find(const char *name)
{
  for (int32_t kind = 0; kind < rp_n_step_kinds; kind++) {
    if (strcmp(kinds[kind].name, name) == 0)
      return kind;
  }
  return RP_NONE;
}

const char *
rp_step_kind_get_name(int32_t kind)
{
  return kinds[kind].name;
}

static bool
is_effect_on_stage(const RpStepRecord *step)
{
  return step->place == RP_PLACE_STAGE && kinds[step->kind].perform == rp_perform_effect;
}

/* Performs the cue if its condition holds, and raises @beats to its length. */
static bool
perform_for(RpCue *cue, RpActor *actor, int32_t *beats)
{
  cue->actor = actor;
  /* In a step for others, "target" is each of them in turn. */
  if (cue->step->who != RP_ROLE_SELF)
    cue->context.target = cue->context.subject = actor;
  if (cue->step->when != RP_NONE && !rp_evaluate(&cue->context, cue->step->when, true))
    return false;
  *beats = (int32_t)rp_max(*beats, kinds[cue->step->kind].perform(cue));
  return true;
}

/* Ends the steps of @task and of the tasks above it. */
static void
cut_short(RpTask *task)
{
  for (; task != NULL; task = task->parent) {
    task->next = task->steps.first + task->steps.count;
    task->round = task->n_rounds;
    task->each = RP_NONE;
  }
}

int32_t
rp_step_perform(RpRun *run, RpTask *task, int32_t index)
{
  const RpStepRecord *step = &run->program->steps[index];
  unsigned traits = kinds[step->kind].traits;
  RpCue cue = { run, task, step,
                .context = rp_context_new(run, task->self, rp_task_get_origin(task, index)) };
  int32_t cursor = 0;
  int32_t beats = 0;
  RpActor *actor;

  if (task->scope->brief && (traits & TIMED)) {
    cut_short(task);
    return 0;
  }
  cue.context.target = cue.context.subject = task->focus;
  cue.context.aims = task->scope->command != RP_NONE;
  if (task->self == NULL && step->who == RP_ROLE_SELF && (traits & ACTORLESS))
    perform_for(&cue, NULL, &beats);
  while ((actor = rp_task_next_actor(run, task, step->who, &cursor)) != NULL &&
         !rp_run_is_over(run)) {
    run->effort++;
    if (perform_for(&cue, actor, &beats) && ((traits & ONCE) || is_effect_on_stage(step)))
      break;
  }
  /* Death waits for the last hit. */
  if ((traits & HARMS) && task->scope->dying.end > 0 && !step->hits_ahead && !task->hits_ahead &&
      task->round >= task->n_rounds)
    rp_health_settle(run, task->scope, false);
  return beats;
}

int32_t
rp_cue_get_beats(const RpCue *cue, int32_t fallback)
{
  return cue->step->ms != RP_NONE ? rp_ticks_from_ms(rp_evaluate(&cue->context, cue->step->ms, 0))
                                  : fallback;
}

RpSegment *
rp_cue_tween(const RpCue *cue, RpChannel channel, int64_t to, int32_t beats)
{
  RpScope *scope = cue->task->scope;
  RpSegment *segment =
      rp_run_tween(cue->run, &cue->actor->tracks[channel], to,
                   scope->kind != RP_SCOPE_KIND_EXIT ? beats : 0, cue->context.origin);

  segment->ease = cue->step->ease;
  if (scope->kind == RP_SCOPE_KIND_STATE && beats > 0)
    rp_scope_claim(cue->run, scope, cue->actor, channel);
  return segment;
}

RpTask *
rp_cue_new_task(const RpCue *cue)
{
  RpTask *task = rp_task_new(cue->run, cue->task->scope, cue->task);

  if (task != NULL) {
    task->self = cue->actor;
    task->awaited = cue->step->wait;
    task->step = cue->context.origin.step;
  }
  return task;
}

void
rp_cue_drive(const RpCue *cue, RpDriver driver)
{
  RpTask *task = cue->task->scope->kind != RP_SCOPE_KIND_EXIT ? rp_cue_new_task(cue) : NULL;

  if (task != NULL) {
    task->driver = driver;
    rp_task_start(cue->run, task);
  }
}
