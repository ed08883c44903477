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

int32_t
rp_perform_wait_marker(const RpCue *cue, const RpWaitMarkerArgs *args)
{
  if (cue->run->options.checks_markers)
    rp_clip_check_marker(cue->run, cue->actor, args->marker, cue->context.origin);
  return show_wait(cue, rp_clip_await_marker(cue->run, cue->actor, args->marker));
}

int32_t
rp_perform_wait_all(const RpCue *cue, const RpWaitAllArgs *args)
{
  cue->task->progress.gathers = true;
  show_wait(cue, cue->task->progress.busy_until - cue->run->clock.now);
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
