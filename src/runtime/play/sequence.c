#include "sequence.h"

#include <stdlib.h>

#include "../rules/change.h"
#include "../rules/health.h"
#include "../rules/landing.h"
#include "../state/cursor.h"
#include "../state/effort.h"
#include "../state/mail.h"
#include "../state/turn-marks.h"
#include "../tasks/runner.h"
#include "turnover.h"
#include "turns.h"

/* The first to be given @name that has not left, or else the last. One that has left is passed
 * over, so that the answer is the same whether or not it has been forgotten. */
static RpActor *
find_addressee(const RpRun *run, const char *name)
{
  RpActor *actor = rp_run_find_latest_actor(run, name);
  RpActor *before;

  while (actor != NULL && !rp_actor_is_in_cast(actor) &&
         (before = rp_run_get_actor(run, actor->predecessor)) != NULL && !before->has_left)
    actor = before;
  return actor;
}

RpError
rp_run_send(RpRun *run, const char *actor, const char *event, int32_t tick)
{
  RpQueue *queue = &run->queue;
  RpArray *sendings = &queue->sendings;
  RpSending sending = { tick, .event = rp_run_intern(run, event),
                        .actor = find_addressee(run, actor) };

  if (run->closed || rp_run_is_over(run))
    return RP_ERROR_CLOSED;
  if (sending.actor == NULL || event == NULL)
    return RP_ERROR_UNKNOWN;
  if (queue->n_sent == sendings->end)
    queue->n_sent = sendings->end = 0;
  if (run->budget.exhausted || !rp_array_make_room(sendings, sizeof(RpSending), &run->budget))
    return RP_ERROR_NO_MEMORY;
  sending.number = sendings->end++;
  *RP_AT(sendings, RpSending, sending.number) = sending;
  queue->is_unsorted |=
      sending.number > 0 && RP_AT(sendings, RpSending, sending.number - 1)->tick > tick;
  return RP_OK;
}

static int
compare_sendings(const void *a, const void *b)
{
  const RpSending *one = a;
  const RpSending *other = b;

  return one->tick != other->tick ? rp_sign((int64_t)one->tick - other->tick)
                                  : one->number - other->number;
}

void
rp_queue_sort_sendings(RpQueue *queue)
{
  if (queue->is_unsorted)
    qsort(RP_AT(&queue->sendings, RpSending, queue->n_sent), queue->sendings.end - queue->n_sent,
          sizeof(RpSending), compare_sendings);
  queue->is_unsorted = false;
}

static bool
is_target(const RpRun *run, const RpQueued *command, const RpActor *actor)
{
  RP_FOR_EACH (i, command->results) {
    if (rp_queue_get_landing(run, i)->actor == actor && rp_queue_get_landing(run, i)->is_target)
      return true;
  }
  return false;
}

/* Whether it only says that a moment of the turns has come. */
static bool
is_signal_of_moment(const RpQueued *command)
{
  return command->cmd == RP_WORD_SIGNAL && command->reacts_to >= RP_WORD_BATTLE_START &&
         command->reacts_to <= RP_WORD_LOST;
}

static bool
suits_the_dead(const RpRun *run, const RpQueued *command)
{
  return command->reacts_to == RP_WORD_DIED || is_signal_of_moment(command) || command->leaves ||
         rp_waves_clears_away(run, command) ||
         rp_move_suits_the_dead(run->program, command->move,
                                is_target(run, command, command->attacker));
}

/* Drops the targets that are dead, and says why the command cannot play, if so. */
static RpFault
check_the_living(RpRun *run, const RpQueued *command)
{
  bool had_targets = false;
  bool has_targets = false;

  if (command->is_certain)
    return RP_FAULT_NONE;
  if (command->attacker != NULL && !rp_actor_is_fighting(command->attacker, RP_SETTLED) &&
      !suits_the_dead(run, command))
    return RP_FAULT_DEAD_ATTACKER;
  if (run->program->move_reaches[command->move].restored != 0)
    return RP_FAULT_NONE;
  RP_FOR_EACH (i, command->results) {
    RpLanding *landing = rp_queue_get_landing(run, i);

    had_targets |= landing->is_target;
    landing->done = !rp_actor_is_fighting(landing->actor, RP_SETTLED);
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
  if (!command->is_settled)
    rp_landings_conclude(run, command);
}

/* The last of what a command does, even one that is skipped. */
static void
conclude(RpRun *run, RpOrigin origin)
{
  const RpQueued *command = rp_queue_get(run, origin.command);

  if (command->leaves)
    rp_turnover_dismiss(run, command->attacker, origin);
  if (rp_log_records(run, RP_EVENT_DONE))
    rp_cursor_note_end(run, origin.command);
}

/* Goes through the move in no time, to decide all that it will show. Returns whether the run may go
 * on. */
static bool
settle(RpRun *run, RpScope *scope, RpQueued *command)
{
  scope->mode = RP_SCOPE_SETTLING;
  rp_scope_run(run, scope, run->program->moves[command->move].steps);
  scope->leftovers.first = run->changes.end;
  rp_landings_finish(run, scope);
  rp_health_reap(run, scope, true);
  scope->leftovers.count = run->changes.end - scope->leftovers.first;
  rp_landings_conclude(run, command);
  scope->mode = RP_SCOPE_SHOWING;
  return !rp_run_is_over(run) && !run->budget.exhausted;
}

static void
count_acting(RpRun *run, const RpScope *scope, int32_t more)
{
  if (scope->performer != NULL)
    rp_actor_set(run, scope->performer, RP_CHANNEL_ACTING,
                 rp_actor_get_latest(scope->performer, RP_CHANNEL_ACTING) + more, scope->origin);
}

void
rp_queue_end_command(RpRun *run, RpScope *scope)
{
  if (scope->mode == RP_SCOPE_SHOWING) {
    rp_changes_show(run, scope->leftovers);
  } else {
    rp_landings_finish(run, scope);
    rp_health_reap(run, scope, true);
  }
  record_end(run, rp_queue_get(run, scope->origin.command));
  count_acting(run, scope, -1);
  if (scope->performer != NULL)
    rp_changes_catch_up(run, scope->performer);
  run->queue.n_running--;
  conclude(run, scope->origin);
}

/* It is settled as the rest is, and shown at once. */
static void
pay(RpRun *run, RpScope *scope, const RpQueued *command)
{
  int32_t first = run->changes.end;

  scope->mode = RP_SCOPE_SETTLING;
  rp_landings_pay(run, scope, command);
  scope->mode = RP_SCOPE_LIVE;
  rp_changes_show(run, (RpSlice){ first, run->changes.end - first });
}

static void
play(RpRun *run, RpQueued *command, RpOrigin origin)
{
  const RpMoveRecord *move = &run->program->moves[command->move];
  RpEvent *event;
  RpScope *scope;

  if (command->is_stand_in)
    rp_log_fault(run, RP_FAULT_UNKNOWN_MOVE, command->attacker, command->cmd, origin);
  event = rp_log_add_named(run, RP_EVENT_COMMAND, command->attacker, move->name, origin);
  if (event != NULL)
    event->from = rp_run_get_string(run, command->reacts_to);
  origin = rp_log_follow(run, event, origin);
  command->log_entry = origin.cause;
  rp_landings_prepare(run, command, origin);
  if (command->event != RP_NONE)
    send_event(run, command, origin);
  if (is_signal_of_moment(command) && command->attacker != NULL)
    rp_machine_notice(run, command->attacker, command->reacts_to, NULL, origin);
  scope = rp_scope_open(run, RP_SCOPE_KIND_COMMAND, command->attacker, move->name, origin);
  if (scope == NULL)
    return;
  if (!rp_actor_is_fighting(command->attacker, run->clock.now) && !suits_the_dead(run, command))
    scope->performer = NULL;
  scope->on_end = rp_queue_end_command;
  if (scope->performer != NULL && rp_actor_get_latest(scope->performer, RP_CHANNEL_ACTING) == 0)
    scope->performer->turned_in = 0;
  run->queue.n_running++;
  count_acting(run, scope, 1);
  if (command->pays.count > 0 && command->attacker != NULL)
    pay(run, scope, command);
  if (run->program->move_reaches[command->move].watches || settle(run, scope, command))
    rp_scope_run(run, scope, move->steps);
}

/* Takes over the round and the turn order that @command states, if any. */
static void
mark_turn(RpRun *run, const RpQueued *command)
{
  RpTurnMark *mark;

  if (command->round > 0 && command->round != run->turn_mark.round)
    rp_turn_marks_add(run)->round = command->round;
  if (command->turn_order.count == 0)
    return;
  mark = rp_turn_marks_add(run);
  mark->n_order = 0;
  RP_FOR_EACH (i, command->turn_order) {
    int32_t name = RP_AT(&run->queue.values, RpNamedValue, i)->name;
    const RpActor *actor = rp_run_find_actor_at(run, rp_run_get_string(run, name), run->clock.now);

    if (actor != NULL && rp_actor_is_in_cast(actor) && mark->n_order < RP_MAX_TURN_ORDER)
      mark->order[mark->n_order++] = actor->index;
  }
}

static void
start_command(RpRun *run, int32_t index)
{
  RpQueued *command = rp_queue_get(run, index);
  RpOrigin origin = { command->cause, index, RP_NONE, RP_NONE };

  if (run->queue.n_running == 0) {
    rp_array_reset(&run->changes);
    rp_array_reset(&run->marks);
  }
  command->start = run->queue.busy_at = run->clock.now;
  command->first_change = run->changes.end;
  command->first_mark = run->marks.end;
  if (run->has_turnover)
    rp_turnover_prepare(run, command, origin);
  mark_turn(run, command);
  if (command->fault == RP_FAULT_NONE) {
    if (rp_waves_are_awaited(run))
      rp_waves_admit(run, command, origin);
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
  conclude(run, origin);
}

static bool
is_command_due(RpRun *run)
{
  const RpQueue *queue = &run->queue;
  const RpQueued *next = rp_queue_get(run, queue->n_started);

  if (run->is_declared)
    return false;
  if (next != NULL)
    return queue->n_running == 0 || next->together;
  if (queue->n_running > 0 || !run->closed)
    return false;
  return (run->turns.phase != RP_PHASE_OVER && rp_turns_generate(run)) ||
         (run->turns.phase == RP_PHASE_OVER && rp_waves_push_next(run));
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
