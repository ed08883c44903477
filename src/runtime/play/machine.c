#include "machine.h"

#include "../rules/evaluate.h"
#include "../state/mail.h"
#include "../state/timer.h"
#include "../tasks/runner.h"

/* The state of a machine that is running, or NULL. */
static const RpStateRecord *
get_state(const RpActor *actor)
{
  return rp_actor_get_latest(actor, RP_CHANNEL_PRESENT) ? actor->state : NULL;
}

static inline RpExits
find_exits(const RpStateRecord *state, int32_t event)
{
  return (RpExits){ rp_exit_list_seek(state->own_exits, event),
                    rp_exit_list_seek(state->shared_exits, event), event };
}

bool
rp_machine_work_has_lapsed(const RpRun *run, const RpWork *work)
{
  const RpScope *scope = work->actor->state_scope;

  return (work->kind == RP_WORK_DELAY && run->ending) ||
         (work->serial != 0 && (scope == NULL || scope->serial != work->serial));
}

void
rp_machine_halt(RpRun *run, RpActor *actor)
{
  if (actor->state_scope != NULL)
    rp_scope_close(run, actor->state_scope);
  actor->state_scope = NULL;
}

static void
leave_state(RpRun *run, RpActor *actor, RpOrigin origin)
{
  const RpStateRecord *state = actor->state;
  RpScope *scope;

  rp_machine_halt(run, actor);
  if (state == NULL || state->exit.count == 0 || get_state(actor) == NULL)
    return;
  scope = rp_scope_open(run, RP_SCOPE_KIND_EXIT, actor, state->name, origin);
  if (scope != NULL)
    rp_scope_run(run, scope, state->exit);
}

static void
start_delay(RpRun *run, const RpScope *scope, int32_t row)
{
  RpContext context = rp_context_new(run, scope->actor, scope->origin);
  int32_t delay;

  context.origin.row = row;
  delay = rp_evaluate_ticks(&context, run->program->rows[row].after, 0);
  rp_machine_schedule(run, delay, RP_WORK_DELAY, scope->actor, row, &scope->origin)->serial =
      scope->serial;
}

static void
enter_state(RpRun *run, RpActor *actor, int32_t index, RpOrigin origin)
{
  const RpStateRecord *state = &run->program->states[index];
  RpScope *scope = rp_scope_open(run, RP_SCOPE_KIND_STATE, actor, state->name, origin);
  RpExits delays = { state->own_exits.first, state->shared_exits.first, RP_EXIT_BY_DELAY };
  int32_t row;

  actor->state = state;
  actor->state_scope = scope;
  rp_actor_set(run, actor, RP_CHANNEL_STATE, index, origin);
  if (scope == NULL)
    return;
  if (state->final)
    rp_timers_stop(actor, true);
  else
    scope->brief = run->ending;
  rp_scope_run(run, scope, state->enter);
  while ((row = rp_exits_take(&delays)) != RP_NONE)
    start_delay(run, scope, row);
}

/* Goes to the state @to, by the row of @origin and the event @name. Either may be RP_NONE. */
static void
change_state(RpRun *run, RpActor *actor, int32_t to, int32_t name, RpOrigin origin)
{
  RpEvent *event = rp_log_add_named(run, RP_EVENT_STATE, actor, name, origin);

  if (event != NULL) {
    event->from = origin.row != RP_NONE ? rp_run_get_string(run, actor->state->name) : NULL;
    event->to = rp_run_get_string(run, run->program->states[to].name);
  }
  origin = rp_log_follow(run, event, origin);
  leave_state(run, actor, origin);
  enter_state(run, actor, to, origin);
}

void
rp_machine_enter_initial(RpRun *run, const RpWork *work)
{
  if (work->actor->has_left)
    return;
  change_state(run, work->actor, work->index, RP_NONE, work->origin);
  rp_machine_notice(run, work->actor, RP_WORD_START, NULL, RP_NO_ORIGIN);
}

/* A run that gives reasons logs the attempt, and the values that it saw. */
static bool
try_condition(RpRun *run, RpActor *actor, int32_t row, RpOrigin origin)
{
  RpContext context = rp_context_new(run, actor, origin);
  RpEvent *tried;
  bool holds;

  context.subject = actor;
  context.origin.row = row;
  tried = rp_log_add(run, RP_EVENT_TRIED, actor, context.origin);
  context.explains = tried != NULL;
  context.origin = rp_log_follow(run, tried, origin);
  context.origin.row = row;
  holds = rp_evaluate_condition(&context, run->program->rows[row].when);
  if (context.explains)
    RP_AT(&run->events, RpEvent, context.origin.cause)->amount = holds;
  return holds;
}

static bool
try_row(RpRun *run, RpActor *actor, int32_t row, RpOrigin origin)
{
  return run->program->rows[row].when == RP_NONE || try_condition(run, actor, row, origin);
}

/* The first row out of the actor's state that takes the event of @work, or RP_NONE. */
static inline int32_t
choose_row(RpRun *run, const RpWork *work, RpOrigin origin)
{
  const RpStateRecord *state = get_state(work->actor);
  RpExits exits;
  int32_t row;

  if (state == NULL)
    return RP_NONE;
  for (exits = find_exits(state, work->index); (row = rp_exits_take(&exits)) != RP_NONE;) {
    if (try_row(run, work->actor, row, origin))
      return row;
  }
  return RP_NONE;
}

static int32_t
count_rows(const RpRun *run, const RpWork *work)
{
  const RpStateRecord *state = get_state(work->actor);
  int32_t count = 0;
  RpExits exits;

  if (state == NULL)
    return 0;
  for (exits = find_exits(state, work->index); rp_exits_take(&exits) != RP_NONE;)
    count++;
  return count;
}

static inline void
take_row(RpRun *run, RpActor *actor, int32_t row, int32_t name, RpOrigin origin)
{
  origin.row = row;
  change_state(run, actor, run->program->rows[row].to, name, origin);
}

static inline RpOrigin
log_arrival(RpRun *run, const RpWork *work)
{
  RpEvent *event = rp_log_add_named(run, RP_EVENT_SENT, work->actor, work->index, work->origin);

  if (event != NULL)
    event->source = work->source;
  return rp_log_follow(run, event, work->origin);
}

static void
log_ignored(RpRun *run, const RpWork *work, RpOrigin origin)
{
  const RpStateRecord *state = get_state(work->actor);
  RpEvent *event = rp_log_add_named(run, RP_EVENT_IGNORED, work->actor, work->index, origin);

  if (event != NULL) {
    event->from = state != NULL ? rp_run_get_string(run, state->name) : NULL;
    event->amount = count_rows(run, work);
  }
}

void
rp_machine_take_event(RpRun *run, const RpWork *work)
{
  RpOrigin origin = log_arrival(run, work);
  int32_t row = choose_row(run, work, origin);

  if (row != RP_NONE)
    take_row(run, work->actor, row, work->index, origin);
  else
    log_ignored(run, work, origin);
}

/* The engine's own events are logged only once they matter. */
void
rp_machine_take_notice(RpRun *run, const RpWork *work)
{
  bool explains = rp_log_records(run, RP_EVENT_TRIED);
  RpOrigin origin;
  int32_t row;

  if (rp_machine_work_has_lapsed(run, work))
    return;
  origin = explains && count_rows(run, work) > 0 ? log_arrival(run, work) : work->origin;
  row = choose_row(run, work, origin);
  if (row != RP_NONE)
    take_row(run, work->actor, row, work->index, explains ? origin : log_arrival(run, work));
}

void
rp_machine_end_delay(RpRun *run, const RpWork *work)
{
  if (!rp_machine_work_has_lapsed(run, work) && get_state(work->actor) != NULL &&
      try_row(run, work->actor, work->index, work->origin))
    take_row(run, work->actor, work->index, RP_NONE, work->origin);
}

void
rp_machine_fire_timer(RpRun *run, const RpWork *work)
{
  RpActor *actor = work->actor;
  const RpTimer *timer = RP_AT(&actor->timers, RpTimer, work->index);
  const RpTimerArgs *args =
      rp_step_get_args(run->program, &run->program->steps[timer->origin.step]);
  RpOrigin origin;

  if (rp_timer_has_lapsed(run, work))
    return;
  rp_timer_schedule(run, actor, work->index);
  origin = rp_log_follow(
      run, rp_log_add_named(run, RP_EVENT_TIMER, actor, timer->name, timer->origin), timer->origin);
  if (args->event != RP_NONE)
    rp_machine_send(run, actor, args->event, actor, &origin);
  if (args->move != RP_NONE) {
    const RpMoveRecord *move = &run->program->moves[args->move];
    RpScope *scope = rp_scope_open(run, RP_SCOPE_KIND_TIMER, actor, move->name, origin);

    if (scope == NULL)
      return;
    scope->is_machines = timer->is_owned;
    rp_scope_run(run, scope, move->steps);
  }
}
