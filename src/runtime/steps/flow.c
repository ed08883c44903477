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

/* The clip that is playing, or that the latest Play step has yet to start. One's own that starts at
 * this very beat counts too, even if another has replaced it at once. */
static RpSegment
find_awaited_clip(const RpCue *cue, const RpClipPlan *plan)
{
  const RpRun *run = cue->run;
  RpSegment segment = cue->actor->tracks[RP_CHANNEL_CLIP].last;
  const RpPlayArgs *play;

  if (plan->starts_at < run->clock.now + (cue->step->who != RP_ROLE_SELF))
    return segment;
  play = run->program->steps[plan->play].args;
  segment = rp_clip_foresee(run, cue->actor, play->clip, play->speed, play->hold,
                            rp_task_get_origin(cue->task, plan->play));
  segment.start = plan->starts_at;
  return segment;
}

/* The last marker of @clip that the list has waited for, or else the start of the clip. */
static RpAwaitedMarker
find_last_marker(const RpClipPlan *plan, const RpSegment *clip)
{
  bool counts = plan->awaited.beat > clip->start ||
                (plan->awaited.beat == clip->start && plan->play == clip->step);

  return counts ? plan->awaited : (RpAwaitedMarker){ RP_NONE, clip->start };
}

/* Notes the wait for @found, if it is the longest of any actor's, also at another speed. */
static void
note_marker(const RpCue *cue, const RpSegment *clip, RpAwaitedMarker last, RpAwaitedMarker found)
{
  RpTiming *timing = rp_cue_get_timing(cue);
  int32_t beats = found.beat - cue->run->clock.now;
  int32_t time;
  bool is_next;

  if (timing == NULL)
    return;
  is_next = rp_clip_find_marker(cue->run, clip, found.marker, last, &time) == found.beat;
  if (beats < timing->length || (beats == timing->length && time < timing->clip_time))
    return;
  timing->length = beats;
  timing->source = is_next ? clip->step : RP_NONE;
  timing->source_beat = clip->start;
  timing->clip_time = time;
}

int32_t
rp_perform_wait_marker(const RpCue *cue, const RpWaitMarkerArgs *args)
{
  RpRun *run = cue->run;
  const RpClipPlan *plan = rp_task_get_clip_plan(cue->task, cue->step->who);
  RpSegment clip = find_awaited_clip(cue, plan);
  RpAwaitedMarker last = find_last_marker(plan, &clip), from = last, found = { args->marker };
  int32_t time;

  /* An overlap leaves the last marker still to come, and changes nothing of what comes next. */
  if (last.beat < run->clock.now || (last.beat == run->clock.now && last.marker == RP_NONE))
    from = cue->actor->awaited.beat == run->clock.now
               ? cue->actor->awaited
               : (RpAwaitedMarker){ RP_NONE, run->clock.now };
  if (run->options.checks_markers)
    rp_clip_check_marker(run, cue->actor, &clip, args->marker, cue->context.origin);
  found.beat = rp_clip_find_marker(run, &clip, args->marker, from, &time);
  if (found.beat == RP_NONE)
    return 0;
  if (clip.start <= run->clock.now)
    cue->actor->awaited = found;
  note_marker(cue, &clip, last, found);
  return show_wait(cue, found.beat - run->clock.now);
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
