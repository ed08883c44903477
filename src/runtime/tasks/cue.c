#include "cue.h"

#include "../rules/phrases.h"
static bool
happens_once(const RpCue *cue)
{
  const RpEffectArgs *effect = rp_step_get_args(cue->run->program, cue->step);

  return rp_step_has_trait(cue->step, RP_STEP_ONCE) ||
         (cue->step->kind == RP_STEP_KIND(effect) && effect->at == RP_PLACE_STAGE);
}

/* A corpse that a server's command lands on does not get up to flinch. */
static bool
lies_still(const RpScope *scope, const RpActor *actor)
{
  return scope->mode == RP_SCOPE_SHOWING && actor->lies_through == scope->origin.command &&
         !rp_actor_get_latest(actor, RP_CHANNEL_ALIVE);
}

/* In a step for others, "target" is each of them in turn. */
static int32_t
perform_for_others(RpCue *cue)
{
  RpRun *run = cue->run;
  RpTask *task = cue->task;
  int32_t cursor = 0;
  int32_t longest = RP_NONE;

  while (!rp_run_is_over(run) &&
         (cue->actor = rp_task_next_actor(run, task, cue->step->who, &cursor)) != NULL) {
    run->effort++;
    if (lies_still(task->scope, cue->actor))
      continue;
    cue->context.target = cue->context.subject = cue->actor;
    longest = (int32_t)rp_max(longest, rp_cue_perform(cue));
    if (longest != RP_NONE && happens_once(cue))
      break;
  }
  cue->actor = task->self;
  cue->context.target = cue->context.subject = task->errand.focus;
  return longest;
}

/* Ends the steps of @task and of the tasks above it. */
static void
cut_short(RpTask *task)
{
  for (; task != NULL; task = task->errand.parent) {
    task->progress.next = task->progress.end;
    task->errand.round = task->errand.n_rounds;
    task->errand.each = RP_NONE;
  }
}

int32_t
rp_cue_perform_for_each(RpCue *cue)
{
  if (cue->task->scope->brief &&
      (cue->step->delay > 0 || rp_step_has_trait(cue->step, RP_STEP_TIMED))) {
    cut_short(cue->task);
    return RP_NONE;
  }
  if (cue->step->who != RP_ROLE_SELF)
    return perform_for_others(cue);
  return cue->actor != NULL || rp_step_has_trait(cue->step, RP_STEP_ACTORLESS) ? rp_cue_perform(cue)
                                                                               : RP_NONE;
}

bool
rp_cue_is_last_hit(const RpCue *cue)
{
  return rp_step_has_trait(cue->step, RP_STEP_HARMS) && !cue->step->hits_ahead &&
         !cue->task->errand.hits_ahead && cue->task->errand.round >= cue->task->errand.n_rounds;
}

/* The cue's context for a look ahead or back, which neither rolls the dice nor logs. */
static RpContext
get_quiet_context(const RpCue *cue)
{
  RpContext context = cue->context;

  context.dice = NULL;
  context.log = NULL;
  return context;
}

void
rp_cue_plan_clip(const RpCue *cue, int32_t beat)
{
  RpClipPlan *plan = rp_task_get_clip_plan(cue->task, cue->step->who);
  RpContext context = get_quiet_context(cue);

  if (beat == cue->run->clock.now || rp_evaluate_condition(&context, cue->step->when))
    *plan = (RpClipPlan){ cue->context.origin.step, beat, .awaited.marker = RP_NONE };
}

void
rp_cue_note_timing(const RpCue *cue, int32_t beats, int32_t first_overlay)
{
  RpTiming *timing = rp_cue_get_timing(cue);
  RpContext context = get_quiet_context(cue);

  timing->done = true;
  timing->held = (int32_t)rp_max(timing->held, beats);
  timing->length = (int32_t)rp_max(timing->length, beats);
  for (int32_t i = first_overlay; i < cue->run->overlays.end; i++) {
    const RpOverlay *overlay = RP_AT(&cue->run->overlays, RpOverlay, i);

    if (overlay->step != timing->step || rp_overlay_is_number(overlay))
      continue;
    timing->clip = overlay->art != NULL ? overlay->art->clip : RP_NONE;
    timing->stays = overlay->duration == RP_MAX_OPEN_BEATS;
    timing->length = timing->stays ? 0 : (int32_t)rp_max(timing->length, overlay->duration);
  }
  if (timing->length == 0)
    timing->length = rp_evaluate_ticks(&context, cue->step->ticks, 0);
}

static RpSegment *
tween(const RpCue *cue, RpTrack *track, int64_t to, int32_t beats, RpEase ease)
{
  RpSegment *segment =
      rp_run_tween(cue->run, track, to, cue->task->scope->kind != RP_SCOPE_KIND_EXIT ? beats : 0,
                   cue->context.origin);

  segment->ease = ease;
  return segment;
}

RpSegment *
rp_cue_tween_look(const RpCue *cue, RpTrack *track, int64_t to, int64_t usual, int32_t beats,
                  RpEase ease)
{
  /* What another state is in the middle of is nothing to go back to. */
  int64_t before = track->owner == 0 ? track->last.to : usual;
  RpSegment *segment = tween(cue, track, to, beats, ease);

  if (cue->task->scope->kind == RP_SCOPE_KIND_STATE)
    rp_scope_claim_look(cue->run, cue->task->scope, track, before, usual);
  return segment;
}

RpSegment *
rp_cue_tween(const RpCue *cue, RpChannel channel, int64_t to, int32_t beats, RpEase ease)
{
  RpScope *scope = cue->task->scope;
  RpSegment *segment = tween(cue, &cue->actor->tracks[channel], to, beats, ease);

  if (scope->kind == RP_SCOPE_KIND_STATE && beats > 0)
    rp_scope_claim(cue->run, scope, cue->actor, channel);
  return segment;
}

/* An easing has a key at each end, so with no others it is that of the second. */
RpSegment *
rp_cue_ease(const RpCue *cue, RpSegment *segment, RpSlice easing)
{
  if (easing.count < 2)
    return segment;
  segment->keys = &cue->run->program->curve_keys[easing.first];
  segment->n_keys = (uint16_t)rp_min(easing.count, UINT16_MAX);
  segment->ease = easing.count == 2 ? segment->keys[1].ease : RP_EASE_KEYS;
  return segment;
}

bool
rp_cue_show(const RpCue *cue, const RpOverlay *overlay)
{
  RpScope *scope = cue->task->scope;
  int32_t index = cue->run->overlays.end;

  rp_overlay_add(cue->run, overlay, cue->context.origin);
  if (cue->run->overlays.end == index)
    return false;
  if (scope->kind == RP_SCOPE_KIND_STATE || overlay->duration == RP_NONE)
    rp_scope_claim_overlay(cue->run, scope, index);
  return true;
}

RpOverlay
rp_cue_describe_text(const RpCue *cue, RpItemKind kind, int32_t phrase, uint32_t color)
{
  RpOverlay overlay = {
    .duration = rp_cue_get_beats(cue, 0), .kind = kind, .actor = cue->actor, .color = color
  };

  rp_overlay_say(&overlay, cue->run, &cue->context, phrase, cue->task->scope->name);
  return overlay;
}

RpTask *
rp_cue_new_task(const RpCue *cue)
{
  RpTask *task = rp_task_new_child(cue->run, cue->task);

  if (task != NULL) {
    task->self = cue->actor;
    task->errand.awaited = cue->step->wait;
    task->errand.step = cue->context.origin.step;
  }
  return task;
}

RpTask *
rp_cue_new_driven_task(const RpCue *cue, RpDriver driver)
{
  RpTask *task = cue->task->scope->kind != RP_SCOPE_KIND_EXIT ? rp_cue_new_task(cue) : NULL;

  if (task != NULL)
    task->errand.driver = driver;
  return task;
}
