/* Playing the queued commands in order, and the events that were sent by hand. */
#include "effort.h"
#include "landing.h"
#include "machine.h"

RpStatus
rp_run_send(RpRun *run, const char *actor, const char *event, int32_t tick)
{
  RpArray *sendings = &run->queue.sendings;
  RpSending sending = { tick, rp_run_intern(run, event),
                        rp_run_get_actor(run, rp_run_find_actor(run, actor)) };
  int32_t position;

  if (run->closed || rp_run_is_over(run))
    return RP_ERROR_CLOSED;
  if (sending.actor == NULL || event == NULL)
    return RP_ERROR_UNKNOWN;
  if (run->queue.n_sent == sendings->end)
    run->queue.n_sent = sendings->end = 0;
  if (run->budget.exhausted || !rp_array_make_room(sendings, sizeof(RpSending), &run->budget))
    return RP_ERROR_NO_MEMORY;
  for (position = sendings->end++;
       position > run->queue.n_sent && RP_AT(sendings, RpSending, position - 1)->tick > tick;
       position--)
    *RP_AT(sendings, RpSending, position) = *RP_AT(sendings, RpSending, position - 1);
  *RP_AT(sendings, RpSending, position) = sending;
  return RP_OK;
}

/* Drops the targets that are dead, and says why the command cannot play, if so. */
static RpFault
check_the_living(RpRun *run, const RpQueued *command)
{
  bool had_targets = false;
  bool has_targets = false;

  if ((run->program->moves[command->move].survey.traits & (RP_STEP_REVIVES | RP_STEP_SUMMONS)) != 0)
    return RP_FAULT_NONE;
  if (command->attacker != NULL && !rp_actor_is_fighting(command->attacker, run->clock.now))
    return RP_FAULT_DEAD_ATTACKER;
  RP_FOR_EACH (i, command->results) {
    RpLanding *landing = rp_queue_get_landing(run, i);

    had_targets |= landing->is_target;
    landing->done = !rp_actor_is_fighting(landing->actor, run->clock.now);
    landing->is_target &= !landing->done;
    has_targets |= landing->is_target;
  }
  return had_targets && !has_targets ? RP_FAULT_DEAD_TARGETS : RP_FAULT_NONE;
}

static void
send_event(RpRun *run, const RpQueued *command, RpOrigin origin)
{
  int32_t cursor = 0;
  RpActor *target = rp_queue_next_target(run, origin.command, &cursor);

  if (target == NULL && command->attacker != NULL)
    rp_machine_send(run, command->attacker, command->event, NULL, &origin);
  for (; target != NULL; target = rp_queue_next_target(run, origin.command, &cursor))
    rp_machine_send(run, target, command->event, command->attacker, &origin);
}

static void
record_end(RpRun *run, RpQueued *command)
{
  command->end = run->queue.busy_at = run->clock.now;
  RP_FOR_EACH (i, command->results) {
    RpLanding *landing = rp_queue_get_landing(run, i);

    landing->hp_after = rp_actor_get_latest(landing->actor, RP_CHANNEL_HP);
  }
}

static void
play(RpRun *run, RpQueued *command, RpOrigin origin)
{
  const RpMoveRecord *move = &run->program->moves[command->move];
  RpScope *scope;

  origin = rp_log_follow(
      run, rp_log_add_named(run, RP_EVENT_COMMAND, command->attacker, move->name, origin), origin);
  command->log_entry = origin.cause;
  rp_landings_prepare(run, command, origin);
  if (command->event != RP_NONE)
    send_event(run, command, origin);
  scope = rp_scope_open(run, RP_SCOPE_KIND_COMMAND, command->attacker, move->name, origin);
  if (scope != NULL) {
    run->queue.n_running++;
    rp_scope_run(run, scope, move->steps);
  }
}

static void
start_command(RpRun *run, int32_t index)
{
  RpQueued *command = rp_queue_get(run, index);
  RpOrigin origin = { RP_NONE, index, RP_NONE, RP_NONE };

  command->start = run->queue.busy_at = run->clock.now;

  if (command->fault == RP_FAULT_NONE) {
    command->fault = check_the_living(run, command);
    command->fault_name = RP_NONE;
  }
  if (command->fault == RP_FAULT_NONE) {
    play(run, command, origin);
    return;
  }
  command->log_entry =
      rp_log_follow(
          run, rp_log_fault(run, command->fault, command->attacker, command->fault_name, origin),
          origin)
          .cause;
  record_end(run, command);
}

static bool
is_command_due(RpRun *run)
{
  const RpQueue *queue = &run->queue;
  const RpQueued *next = rp_queue_get(run, queue->n_started);

  if (next != NULL)
    return queue->n_running == 0 || next->together;
  return !run->turns.over && queue->n_running == 0 && run->closed && rp_turns_generate(run);
}

bool
rp_queue_start_next(RpRun *run)
{
  RpQueue *queue = &run->queue;

  if (rp_queue_find_next_sending(run) == run->clock.now) {
    const RpSending *sending = RP_AT(&queue->sendings, RpSending, queue->n_sent++);

    rp_machine_send(run, sending->actor, sending->event, NULL, &RP_NO_ORIGIN);
    return true;
  }
  /* Any number of commands may take no time without being a loop. */
  if (!is_command_due(run) || !rp_run_renew_allowance(run))
    return false;
  start_command(run, queue->n_started++);
  return true;
}

void
rp_queue_end_command(RpRun *run, RpScope *scope)
{
  rp_landings_finish(run, scope);
  record_end(run, rp_queue_get(run, scope->origin.command));
  run->queue.n_running--;
}

int32_t
rp_run_count_commands(const RpRun *run)
{
  return run->queue.commands.end;
}

bool
rp_run_view_command(const RpRun *run, int32_t command, RpCommandView *view)
{
  const RpQueued *queued = rp_queue_get(run, command);

  if (queued == NULL)
    return false;
  *view = (RpCommandView){
    .start = rp_clock_get_tick(&run->clock, queued->start),
    .end = rp_clock_get_tick(&run->clock, queued->end),
    .attacker = rp_actor_get_index(queued->attacker),
    .event = queued->log_entry,
    .round = queued->round,
    .move = rp_run_get_string(run, queued->move != RP_NONE ? run->program->moves[queued->move].name
                                                           : queued->cmd),
    .skipped = queued->fault != RP_FAULT_NONE,
    .n_results = queued->results.count,
  };
  return true;
}

int32_t
rp_run_view_result(const RpRun *run, int32_t command, int32_t result, int64_t *hp)
{
  const RpQueued *queued = rp_queue_get(run, command);
  const RpLanding *landing;

  if (queued == NULL || result < 0 || result >= queued->results.count)
    return RP_NONE;
  landing = rp_queue_get_landing(run, queued->results.first + result);
  *hp = queued->end != RP_FOREVER ? landing->hp_after
                                  : rp_actor_get_latest(landing->actor, RP_CHANNEL_HP);
  return landing->actor->index;
}

int32_t
rp_run_find_command(const RpRun *run, int32_t tick)
{
  int32_t beat = (int32_t)rp_min(rp_clock_get_beat(&run->clock, tick), RP_FOREVER - 1);
  int32_t index = rp_array_find_after(&run->queue.commands, sizeof(RpQueued), beat) - 1;

  return tick >= 0 && rp_array_has(&run->queue.commands, index) ? index : RP_NONE;
}
