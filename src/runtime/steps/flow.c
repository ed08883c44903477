/* The steps that wait, and that call other moves. */
#include "../state/clips.h"
#include "../state/effort.h"
#include "../tasks/cue.h"
#include "../tasks/runner.h"
#include "../tasks/script.h"
#include "steps.h"

/* Leaves a span for a timeline to show. */
static int32_t
show_wait(const RpCue *cue, int32_t beats)
{
  if (cue->run->history != NULL && cue->actor != NULL && beats > 0)
    rp_cue_tween(cue, RP_CHANNEL_WAIT, 0, beats, RP_EASE_LINEAR);
  return beats;
}

int32_t
rp_perform_wait(const RpCue *cue, const RpWaitArgs *args)
{
  return show_wait(cue, rp_cue_get_beats(cue, 0));
}

/* The clip that is playing, or that the latest Play step has yet to start. */
static RpSegment
find_awaited_clip(const RpCue *cue, const RpClipPlan *plan)
{
  const RpRun *run = cue->run;
  const RpPlayArgs *play = run->program->steps[plan->play].args;
  RpSegment segment;

  if (plan->starts_at <= run->clock.now)
    return cue->actor->tracks[RP_CHANNEL_CLIP].last;
  segment = rp_clip_foresee(run, cue->actor, play->clip, play->speed, play->hold,
                            rp_task_get_origin(cue->task, plan->play));
  segment.start = plan->starts_at;
  return segment;
}

int32_t
rp_perform_wait_marker(const RpCue *cue, const RpWaitMarkerArgs *args)
{
  RpClipPlan *plan = rp_task_get_clip_plan(cue->task, cue->step->who);
  RpSegment clip = find_awaited_clip(cue, plan);
  RpPassedMarker found = plan->passed;
  RpTiming *timing = rp_cue_get_timing(cue);
  int32_t beats;

  if (cue->run->options.checks_markers)
    rp_clip_check_marker(cue->run, cue->actor, &clip, args->marker, cue->context.origin);
  beats = rp_clip_await_marker(cue->run, cue->actor, &clip, args->marker, &found);
  if (beats == RP_NONE)
    return 0;
  /* The list goes on before the marker comes, or before a clip that would forget it starts. */
  if (cue->step->overlap > 0 || clip.start > cue->run->clock.now)
    plan->passed = found;
  if (timing != NULL && beats >= timing->length) {
    timing->source = clip.step;
    timing->clip_time = found.time;
    timing->length = beats;
  }
  return show_wait(cue, beats);
}

int32_t
rp_perform_wait_all(const RpCue *cue, const RpWaitAllArgs *args)
{
  cue->task->progress.gathers = true;
  show_wait(cue, cue->task->progress.busy_until - cue->step->overlap - cue->run->clock.now);
  return 0;
}

int32_t
rp_perform_call(const RpCue *cue, const RpCallArgs *args)
{
  const RpTask *caller = cue->task;
  const RpMoveRecord *move = args->move != RP_NONE ? &cue->run->program->moves[args->move] : NULL;
  RpTask *task;
  int32_t mark;

  if (move == NULL)
    return 0;
  if (caller->errand.depth == RP_MAX_CALL_DEPTH) {
    rp_log_fault(cue->run, RP_FAULT_ENDLESS_LOOP, cue->actor, move->name, cue->context.origin);
    rp_run_stop(cue->run);
    return 0;
  }
  task = rp_cue_new_task(cue);
  if (task == NULL)
    return 0;
  task->errand.move = move;
  task->errand.n_rounds = args->times;
  task->errand.each = args->each ? 0 : RP_NONE;
  task->errand.hits_ahead = cue->step->hits_ahead || caller->errand.hits_ahead ||
                            caller->errand.round < caller->errand.n_rounds;
  rp_run_trace(cue->run, cue->actor, move->name, &cue->context.origin);
  mark = caller->scope->mode == RP_SCOPE_SETTLING ? rp_script_open_mark(cue->run, cue->actor)
                                                  : RP_NONE;
  rp_task_start(cue->run, task);
  rp_script_close_mark(cue->run, mark, cue->run->changes.end);
  return 0;
}
