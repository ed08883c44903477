#include "runner.h"

#include "../rules/health.h"
#include "../state/mail.h"
#include "../state/queue.h"
#include "script.h"

static inline void
sleep_for(RpRun *run, RpTask *task, int32_t beats)
{
  task->progress.state = RP_TASK_ASLEEP;
  rp_run_schedule(run, beats, RP_WORK_RESUME)->task = task;
}

/* Leaves the task waiting if anything that it started has more than @overlap beats to go, and
 * returns whether it is. How long a called move or a walk has to go is not known, so they count
 * only without an overlap. */
static bool
gather(RpRun *run, RpTask *task, int32_t overlap)
{
  if (task->progress.busy_until - overlap > run->clock.now) {
    sleep_for(run, task, task->progress.busy_until - overlap - run->clock.now);
    return true;
  }
  if (task->progress.n_children > 0 && overlap == 0) {
    task->progress.state = RP_TASK_GATHERING;
    return true;
  }
  task->progress.gathers = false;
  return false;
}

/* Notes that the step which has the timing @number has taken until now. */
static void
note_end(RpRun *run, int32_t number)
{
  RpTiming *timing = number != 0 ? rp_run_get_timing(run, number) : NULL;

  if (timing != NULL) {
    timing->held = run->clock.now - timing->reached - timing->delay;
    timing->length = timing->held;
  }
}

/* Returns whether the last step of @task, which waits for the running ones, still has to. */
static bool
keeps_gathering(RpRun *run, RpTask *task)
{
  if (gather(run, task, run->program->steps[task->progress.next - 1].overlap))
    return true;
  note_end(run, task->progress.timing);
  return false;
}

/* Rewinds to the first step if another round is due, for this target or the next. */
static bool
begin_round(RpRun *run, RpTask *task)
{
  RpErrand *errand = &task->errand;

  if (errand->each != RP_NONE && (errand->round == 0 || errand->round == errand->n_rounds)) {
    if (errand->round > 0)
      errand->previous = errand->focus;
    errand->focus = rp_task_next_actor(run, errand->parent, RP_ROLE_TARGET, &errand->each);
    errand->round = errand->focus != NULL ? 0 : errand->n_rounds;
  }
  if (errand->round == errand->n_rounds)
    return false;
  errand->round++;
  task->progress.pass = 0;
  task->progress.next = errand->move->steps.first;
  task->progress.end = errand->move->steps.first + errand->move->steps.count;
  return true;
}

void
rp_scope_close(RpRun *run, RpScope *scope)
{
  if (scope->dying.end > 0)
    rp_health_reap(run, scope, true);
  if (scope->claims.end > 0)
    rp_scope_cancel(run, scope,
                    scope->root != NULL ? rp_task_get_kinds_ahead(run, scope->root) : 0);
  scope->serial = 0;
  rp_pool_give_back(&run->scopes, scope);
}

static void
end_scope_steps(RpRun *run, RpScope *scope)
{
  scope->root = NULL;
  if (scope->mode == RP_SCOPE_SETTLING)
    return;
  if (scope->kind == RP_SCOPE_KIND_STATE) {
    if (scope->dying.end > 0)
      rp_health_reap(run, scope, true);
    rp_machine_notice_finished(run, scope);
    return;
  }
  if (scope->on_end != NULL)
    scope->on_end(run, scope);
  rp_scope_close(run, scope);
}

static void
finish(RpRun *run, RpTask *task)
{
  RpTask *parent = task->errand.parent;

  rp_pool_give_back(&run->tasks, task);
  if (parent == NULL) {
    if (!rp_task_has_lapsed(task))
      end_scope_steps(run, task->scope);
    return;
  }
  if (!task->errand.is_put_off)
    note_end(run, task->errand.timing);
  parent->progress.n_children--;
  parent->progress.n_awaited -= task->errand.awaited;
  if ((parent->progress.state == RP_TASK_AWAITING && parent->progress.n_awaited == 0) ||
      (parent->progress.state == RP_TASK_GATHERING && parent->progress.n_children == 0))
    rp_task_resume(run, parent);
}

/* Has a driver do its next stretch. Returns whether it is done. */
static bool
drive(RpRun *run, RpTask *task)
{
  int32_t beats = task->errand.driver(run, task);

  if (beats > 0)
    sleep_for(run, task, beats);
  return beats == 0;
}

static inline int32_t
perform(RpCue *cue)
{
  return cue->step->who == RP_ROLE_SELF && cue->actor != NULL && !cue->task->scope->brief
             ? rp_cue_perform(cue)
             : rp_cue_perform_for_each(cue);
}

static inline void
reap_after(const RpCue *cue)
{
  if (cue->task->scope->dying.end > 0 && rp_cue_is_last_hit(cue))
    rp_health_reap(cue->run, cue->task->scope, false);
}

/* The changes of a called move are under its own marks. */
static void
settle(RpCue *cue)
{
  RpRun *run = cue->run;
  int32_t mark = rp_script_open_mark(run, NULL);
  int32_t first_change = run->changes.end;

  perform(cue);
  if (run->marks.end > mark + 1)
    first_change = run->changes.end;
  reap_after(cue);
  rp_script_close_mark(run, mark, first_change);
}

static void
keep_busy(RpTask *task, int32_t beat)
{
  task->progress.busy_until = (int32_t)rp_max(task->progress.busy_until, beat);
}

/* Leaves the next step of the cue's task to a task of its own, which does it after its delay. */
static void
put_off(RpCue *cue)
{
  RpRun *run = cue->run;
  RpTask *task = cue->task;
  RpTask *child = rp_task_new_child(run, task);
  int32_t index = task->progress.next++;
  int32_t start = run->clock.now + cue->step->delay;

  if (child == NULL)
    return;
  child->self = task->self;
  *rp_task_get_clip_plan(child, cue->step->who) = *rp_task_get_clip_plan(task, cue->step->who);
  child->progress.first = child->progress.next = index;
  child->progress.end = index + 1;
  child->progress.timing = task->progress.timing;
  child->progress.has_waited = child->errand.is_put_off = true;
  child->errand.depth = task->errand.depth;
  child->errand.hits_ahead = task->errand.hits_ahead || task->errand.round < task->errand.n_rounds;
  task->progress.n_children++;
  keep_busy(task, start);
  sleep_for(run, child, cue->step->delay);
  if (task->scope->mode == RP_SCOPE_SHOWING && run->program->step_reaches[index].decides)
    rp_script_skip_step(run, task);
  if (cue->step->kind == RP_STEP_KIND(play))
    rp_cue_plan_clip(cue, start);
}

/* Does the cue's step, or shows what it settled. Returns its beats, or RP_NONE if it is skipped. */
static inline int32_t
act(RpCue *cue)
{
  bool decides = cue->run->program->step_reaches[cue->context.origin.step].decides;
  int32_t beats;

  if (cue->task->scope->mode == RP_SCOPE_SHOWING && decides)
    return rp_script_play_step(cue) ? 0 : RP_NONE;
  beats = perform(cue);
  reap_after(cue);
  return beats;
}

/* Starts the next step, whose delay has passed. Returns whether the task has to wait for it. */
static inline bool
start_step(RpRun *run, RpTask *task, RpCue *cue)
{
  const RpStepRecord *step = cue->step;
  int32_t first_overlay = run->overlays.end;
  int32_t beats;

  task->progress.has_waited = false;
  task->progress.next++;
  beats = act(cue);
  if (task->progress.timing != 0 && beats != RP_NONE)
    rp_cue_note_timing(cue, beats, first_overlay);
  if (step->kind == RP_STEP_KIND(wait_marker) && step->wait && beats != RP_NONE)
    rp_task_get_clip_plan(task, step->who)->awaited =
        (RpAwaitedMarker){ ((const RpWaitMarkerArgs *)step->args)->marker, run->clock.now + beats };
  if (beats > 0 && task->scope->kind != RP_SCOPE_KIND_EXIT) {
    keep_busy(task->errand.is_put_off ? task->errand.parent : task, run->clock.now + beats);
    if (step->wait && beats > step->overlap) {
      sleep_for(run, task, beats - step->overlap);
      return true;
    }
  }
  if (task->progress.n_awaited > 0) {
    task->progress.state = RP_TASK_AWAITING;
    return true;
  }
  return task->progress.gathers && keeps_gathering(run, task);
}

/* Settles the steps that are left, which takes no time. Returns whether the run may go on. */
static inline bool
settle_steps(RpRun *run, RpTask *task, RpCue *cue)
{
  const RpProgram *program = run->program;
  RpProgress *progress = &task->progress;

  while (progress->next < progress->end) {
    int32_t index = progress->next;

    if (!rp_run_spend(run))
      return false;
    progress->next++;
    if (program->step_reaches[index].decides) {
      cue->step = &program->steps[index];
      cue->context.origin.step = index;
      settle(cue);
    }
  }
  return true;
}

/* Comes to the next step. Returns whether the task has to wait. */
static inline bool
do_step(RpRun *run, RpTask *task, RpCue *cue)
{
  RpProgress *progress = &task->progress;

  cue->step = &run->program->steps[progress->next];
  cue->context.origin.step = progress->next;
  if (run->options.detail == RP_DETAIL_REASONS && !progress->has_waited) {
    progress->timing = rp_run_add_timing(run, progress->next, progress->pass, task->errand.timing,
                                         task->self != NULL ? task->self->index : RP_NONE);
    progress->pass = progress->pass != 0 ? progress->pass : progress->timing;
  }
  if (cue->step->delay == 0 || progress->has_waited || task->scope->brief ||
      task->scope->kind == RP_SCOPE_KIND_EXIT)
    return start_step(run, task, cue);
  if (progress->timing != 0)
    rp_cue_get_timing(cue)->delay = cue->step->delay;
  /* Waiting for the running steps cannot itself run beside them. */
  if (!cue->step->wait && cue->step->kind != RP_STEP_KIND(wait_all)) {
    put_off(cue);
    return false;
  }
  progress->has_waited = true;
  sleep_for(run, task, cue->step->delay);
  return true;
}

/* Does the steps that are left. Returns false as soon as the task has to wait. */
static inline bool
do_steps(RpRun *run, RpTask *task, RpCue *cue)
{
  const RpReach *reaches = run->program->step_reaches;
  bool is_plain = run->options.detail == RP_DETAIL_OUTCOME && !task->scope->brief;

  while (task->progress.next < task->progress.end) {
    if (!rp_run_spend(run))
      return false;
    if (is_plain && reaches[task->progress.next].adorns)
      task->progress.next++;
    else if (do_step(run, task, cue))
      return false;
  }
  return true;
}

/* Does steps until one makes the task wait. Returns whether it is done instead. */
static inline bool
work_through_steps(RpRun *run, RpTask *task)
{
  RpCue cue = { run, task, NULL, task->self, rp_context_new(run, task->self, task->scope->origin) };

  cue.context.target = cue.context.subject = task->errand.focus;
  cue.context.aims = task->scope->kind == RP_SCOPE_KIND_COMMAND;
  cue.context.beat = rp_scope_get_view(run, task->scope);
  if (task->scope->mode == RP_SCOPE_SHOWING)
    cue.context.dice = &run->show_dice;
  if (task->progress.gathers && keeps_gathering(run, task))
    return false;
  for (;;) {
    if (!(task->scope->mode == RP_SCOPE_SETTLING ? settle_steps(run, task, &cue)
                                                 : do_steps(run, task, &cue)) ||
        gather(run, task, 0))
      return false;
    if (task->errand.move == NULL || !begin_round(run, task))
      return true;
    if (!rp_run_spend(run))
      return false;
    cue.context.target = cue.context.subject = task->errand.focus;
  }
}

static void
proceed(RpRun *run, RpTask *task)
{
  task->progress.state = RP_TASK_RUNNING;
  run->last_step = run->clock.now;
  if (task->errand.driver != NULL ? rp_run_spend(run) && drive(run, task)
                                  : work_through_steps(run, task))
    finish(run, task);
}

void
rp_scope_run(RpRun *run, RpScope *scope, RpSlice steps)
{
  RpTask *task = rp_task_new(run, scope);

  if (task == NULL)
    return;
  scope->root = task;
  task->progress.first = task->progress.next = steps.first;
  task->progress.end = steps.first + steps.count;
  if (scope->mode == RP_SCOPE_SHOWING)
    task->progress.mark = rp_queue_get(run, scope->origin.command)->first_mark;
  proceed(run, task);
}

void
rp_task_start(RpRun *run, RpTask *task)
{
  task->errand.parent->progress.n_children++;
  task->errand.parent->progress.n_awaited += task->errand.awaited;
  proceed(run, task);
}

void
rp_task_resume(RpRun *run, RpTask *task)
{
  /* A cancelled task only waits for its children to come up, since they point to it. */
  if (!rp_task_has_lapsed(task))
    proceed(run, task);
  else if (task->progress.n_children > 0)
    task->progress.state = RP_TASK_GATHERING;
  else
    finish(run, task);
}
