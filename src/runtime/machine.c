#include "machine.h"

#include "evaluate.h"

/* The state of a machine that is running, or NULL. */
static const RpStateRecord *
get_state(const RpRun *run, const RpActor *actor)
{
  int64_t state = rp_actor_get_latest(actor, RP_CHANNEL_STATE);

  return state != RP_NONE && rp_actor_get_latest(actor, RP_CHANNEL_PRESENT)
             ? &run->program->states[state]
             : NULL;
}

void
rp_machine_start(RpRun *run, RpActor *actor, RpOrigin origin)
{
  int32_t machine = actor->character->machine;

  if (machine != RP_NONE && run->program->machines[machine].initial != RP_NONE)
    rp_run_schedule(run, 0,
                    &(RpWork){ RP_WORK_START, run->program->machines[machine].initial,
                               .origin = origin, .actor = actor });
}

void
rp_machine_send(RpRun *run, RpActor *actor, int32_t name, const RpActor *sender, RpOrigin origin)
{
  rp_run_schedule(
      run, 0,
      &(RpWork){ RP_WORK_EVENT, name, 0, rp_actor_get_index(sender), origin, .actor = actor });
}

static bool
listens_for(const RpRun *run, const RpActor *actor, RpWord word)
{
  return actor->character->machine != RP_NONE &&
         (run->program->machines[actor->character->machine].words >> word & 1) != 0;
}

void
rp_machine_notice(RpRun *run, RpActor *actor, RpWord word, const RpActor *source, RpOrigin origin)
{
  if (listens_for(run, actor, word))
    rp_run_schedule(
        run, 0,
        &(RpWork){ RP_WORK_NOTICE, word, 0, rp_actor_get_index(source), origin, .actor = actor });
}

void
rp_machine_notice_finished(RpRun *run, const RpScope *scope)
{
  if (!scope->brief && listens_for(run, scope->actor, RP_WORD_FINISHED))
    rp_run_schedule(run, 0,
                    &(RpWork){ RP_WORK_NOTICE,
                               RP_WORD_FINISHED,
                               scope->serial,
                               RP_NONE,
                               { scope->cause, RP_NONE, RP_NONE },
                               .actor = scope->actor });
}

bool
rp_machine_work_has_lapsed(const RpRun *run, const RpWork *work)
{
  if (work->kind == RP_WORK_TIMER)
    return run->ending || RP_AT(&work->actor->timers, RpTimer, work->index)->serial != work->serial;
  if (work->kind == RP_WORK_DELAY && run->ending)
    return true;
  return work->serial != 0 &&
         (work->actor->state_scope == NULL || work->actor->state_scope->serial != work->serial);
}

static void
leave_state(RpRun *run, RpActor *actor, RpOrigin origin)
{
  const RpStateRecord *state = get_state(run, actor);
  RpScope *scope;

  if (actor->state_scope != NULL)
    rp_scope_close(run, actor->state_scope);
  actor->state_scope = NULL;
  if (state == NULL || state->exit.count == 0)
    return;
  scope = rp_scope_open(run, RP_SCOPE_KIND_EXIT, actor, state->name, origin);
  if (scope != NULL)
    rp_scope_run(run, scope, state->exit);
}

static void
start_delays(RpRun *run, RpActor *actor, const RpStateRecord *state, RpOrigin origin)
{
  RP_FOR_EACH (i, state->rows) {
    int32_t row = run->program->row_links[i].index;

    if (run->program->rows[row].after != RP_NONE) {
      RpContext context = rp_context_new(run, actor, origin);

      context.row = row;
      rp_run_schedule(run,
                      rp_ticks_from_ms(rp_evaluate(&context, run->program->rows[row].after, 0)),
                      &(RpWork){ RP_WORK_DELAY, row, actor->state_scope->serial, RP_NONE, origin,
                                 .actor = actor });
    }
  }
}

static void
enter_state(RpRun *run, RpActor *actor, int32_t index, RpOrigin origin)
{
  const RpStateRecord *state = &run->program->states[index];

  origin.command = RP_NONE;
  rp_actor_set(run, actor, RP_CHANNEL_STATE, index, origin);
  if (state->final)
    rp_timer_stop(actor, RP_NONE);
  actor->state_scope = rp_scope_open(run, RP_SCOPE_KIND_STATE, actor, state->name, origin);
  if (actor->state_scope == NULL)
    return;
  actor->state_scope->brief = run->ending && !state->final;
  rp_scope_run(run, actor->state_scope, state->enter);
  start_delays(run, actor, state, origin);
}

/* Goes to the state @to, by @row and the event @name. Either may be RP_NONE. */
static void
change_state(RpRun *run, RpActor *actor, int32_t to, int32_t row, int32_t name, RpOrigin origin)
{
  RpEvent *event = rp_log_add_named(run, RP_EVENT_STATE, actor, name, origin);

  if (event != NULL) {
    event->row = row;
    event->from = row != RP_NONE ? rp_run_get_string(run, get_state(run, actor)->name) : NULL;
    event->to = rp_run_get_string(run, run->program->states[to].name);
  }
  origin = rp_log_follow(run, event, origin);
  leave_state(run, actor, origin);
  enter_state(run, actor, to, origin);
}

void
rp_machine_enter_initial(RpRun *run, const RpWork *work)
{
  change_state(run, work->actor, work->index, RP_NONE, RP_NONE, work->origin);
  rp_machine_notice(run, work->actor, RP_WORD_START, NULL, RP_NO_ORIGIN);
}

/* Tries a row's condition. A run that gives reasons logs the attempt, and the values that it saw.
 */
static bool
try_row(RpRun *run, RpActor *actor, int32_t row, RpOrigin origin)
{
  RpContext context;
  RpEvent *tried;
  bool holds;

  if (run->program->rows[row].when == RP_NONE)
    return true;
  context = rp_context_new(run, actor, origin);
  context.subject = actor;
  context.row = row;
  tried = run->options.detail == RP_DETAIL_REASONS ? rp_log_add(run, RP_EVENT_TRIED, actor, origin)
                                                   : NULL;
  context.explains = tried != NULL;
  context.origin = rp_log_follow(run, tried, origin);
  holds = rp_evaluate(&context, run->program->rows[row].when, true) != 0;
  if (context.explains) {
    tried = RP_AT(&run->events, RpEvent, context.origin.cause);
    tried->row = row;
    tried->amount = holds;
  }
  return holds;
}

static RpOrigin
log_arrival(RpRun *run, const RpWork *work)
{
  RpEvent *event = rp_log_add_named(run, RP_EVENT_SENT, work->actor, work->index, work->origin);

  if (event != NULL)
    event->source = work->source;
  return rp_log_follow(run, event, work->origin);
}

static void
log_ignored(RpRun *run, const RpWork *work, int32_t n_tried, RpOrigin origin)
{
  const RpStateRecord *state = get_state(run, work->actor);
  RpEvent *event = rp_log_add_named(run, RP_EVENT_IGNORED, work->actor, work->index, origin);

  if (event != NULL) {
    event->from = state != NULL ? rp_run_get_string(run, state->name) : NULL;
    event->amount = n_tried;
  }
}

void
rp_machine_take_event(RpRun *run, const RpWork *work)
{
  const RpStateRecord *state = get_state(run, work->actor);
  RpSlice rows =
      state != NULL && !rp_machine_work_has_lapsed(run, work) ? state->rows : (RpSlice){ 0 };
  bool was_sent = work->kind == RP_WORK_EVENT;
  bool explains = run->options.detail == RP_DETAIL_REASONS;
  RpOrigin origin = was_sent ? log_arrival(run, work) : work->origin;
  int32_t n_tried = 0;

  RP_FOR_EACH (i, rows) {
    const RpLinkRecord *link = &run->program->row_links[i];

    if (link->name != work->index)
      continue;
    /* The engine's own events are logged only once they matter. */
    if (n_tried++ == 0 && !was_sent && explains)
      origin = log_arrival(run, work);
    if (try_row(run, work->actor, link->index, origin)) {
      change_state(run, work->actor, run->program->rows[link->index].to, link->index, link->name,
                   was_sent || explains ? origin : log_arrival(run, work));
      return;
    }
  }
  if (was_sent)
    log_ignored(run, work, n_tried, origin);
}

void
rp_machine_end_delay(RpRun *run, const RpWork *work)
{
  if (!rp_machine_work_has_lapsed(run, work) && get_state(run, work->actor) != NULL &&
      try_row(run, work->actor, work->index, work->origin))
    change_state(run, work->actor, run->program->rows[work->index].to, work->index, RP_NONE,
                 work->origin);
}
