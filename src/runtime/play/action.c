#include "action.h"

#include <stdlib.h>

#include "../state/queue.h"
#include "../state/roster.h"
#include "order.h"

/* ---- Aiming ---- */

static int64_t
score(RpRun *run, const RpActor *actor, const RpActor *other, int32_t prefer, int32_t cause)
{
  RpContext context = rp_action_get_context(run, actor, other);
  int64_t value = rp_evaluate(&context, prefer, 0);
  RpEvent *event = rp_log_add(run, RP_EVENT_RATED, actor, rp_origin_from(cause));

  if (event != NULL) {
    event->source = other->index;
    event->amount = value;
  }
  return value;
}

RpActor *
rp_action_aim(RpRun *run, RpActor *actor, RpPick pick, int32_t prefer, int32_t cause)
{
  RpActor *best = NULL;
  int64_t best_score = 0;
  int64_t best_rank = 0;

  if (prefer == RP_NONE && pick != RP_PICK_FALLEN)
    return rp_actor_pick(run, actor, pick, &run->turns.dice);
  for (int32_t i = 0; i < run->actors.end; i++) {
    RpActor *other = rp_run_get_actors(run)[i];
    int64_t value;
    int64_t rank;

    if (!rp_pick_admits(run, pick, actor, other))
      continue;
    value = prefer != RP_NONE ? score(run, actor, other, prefer, cause) : 0;
    rank = rp_pick_rank(run, pick, actor, other, &run->turns.dice);
    if (best == NULL || value > best_score || (value == best_score && rank < best_rank)) {
      best = other;
      best_score = value;
      best_rank = rank;
    }
  }
  return best;
}

/* A row is those whose homes are within a body's width of the first one's. */
static bool
is_picked(const RpRun *run, RpPick pick, const RpActor *first, const RpActor *other)
{
  int32_t now = run->clock.now;

  return pick != RP_PICK_ROW ||
         abs(rp_actor_get_home(run, other, now).x - rp_actor_get_home(run, first, now).x) <=
             first->character->width * 5 / 4;
}

/* ---- Rolling ---- */

/* @usual stands in for a missing @chance. */
static bool
roll_chance(const RpContext *context, const RpMoveRecord *move, const char *key, int32_t chance,
            bool usual)
{
  RpReckoning what = { key, move->name, context->target, chance, RP_NONE };

  return chance != RP_NONE ? rp_dice_roll_chance(context->dice, rp_reckon(context, &what)) : usual;
}

/* Fills in @hit, which is zeroed, for the target of @context. */
static void
roll_hit(const RpContext *context, const RpMoveRecord *move, RpHit *hit)
{
  RpReckoning amount = { "amount", move->name, context->target, move->amount, RP_NONE };

  if (!roll_chance(context, move, "accuracy", move->accuracy, true)) {
    hit->kind = RP_HIT_MISS;
    return;
  }
  hit->kind = move->heals ? RP_HIT_HEAL : RP_HIT_HURT;
  hit->crit = roll_chance(context, move, "critical", move->critical, false);
  if (hit->crit)
    amount.factor = move->critical_multiplier;
  hit->amount = rp_max(0, rp_reckon(context, &amount));
}

static void
roll_results(RpRun *run, const RpMoveRecord *move, const RpAction *action)
{
  const RpActor *first = action->first;
  bool is_group = action->pick >= RP_PICK_ROW;
  RpArray *results = &run->turns.results;
  RpContext context =
      action->context != NULL ? *action->context : rp_action_get_context(run, action->actor, NULL);

  rp_array_reset(results);
  for (int32_t i = 0; first != NULL && i < (is_group ? rp_roster_count(run, first->side) : 1);
       i++) {
    context.target = is_group ? rp_roster_get(run, first->side, i) : first;
    if (is_picked(run, action->pick, first, context.target) &&
        RP_APPEND(results, &run->budget, RpResult, rp_run_get_string(run, context.target->name),
                  .aimed = context.target == action->actor) &&
        move->amount != RP_NONE)
      roll_hit(&context, move, &RP_AT(results, RpResult, results->end - 1)->total);
  }
}

/* ---- Costs and gains ---- */

static void
add_amount(RpRun *run, int32_t stat, int64_t amount)
{
  if (amount > 0)
    (void)RP_APPEND(&run->turns.amounts, &run->budget, RpValue,
                    rp_run_get_string(run, run->program->stats[stat]), .number = amount);
}

/* How much of @gain fits under its stat's maximum, once the cost of @move has been paid. */
static int64_t
fit_gain(const RpRun *run, const RpMoveRecord *move, const RpActor *actor,
         const RpAmountRecord *gain)
{
  int64_t most =
      gain->most != RP_NONE ? rp_actor_get_latest(actor, RP_CHANNEL_STATS + gain->most) : 0;
  int64_t room = rp_subtract(most, rp_actor_get_latest(actor, RP_CHANNEL_STATS + gain->stat), NULL);

  RP_FOR_EACH (i, move->cost) {
    if (run->program->amounts[i].stat == gain->stat)
      room = rp_add(room, run->program->amounts[i].amount, NULL);
  }
  return most > 0 ? rp_min(gain->amount, room) : gain->amount;
}

/* The attacker's own result, which is added if it has none; NULL without memory. */
static RpResult *
find_own_result(RpRun *run, const char *attacker)
{
  RpArray *results = &run->turns.results;

  for (int32_t i = 0; i < results->end; i++) {
    if (RP_AT(results, RpResult, i)->aimed)
      return RP_AT(results, RpResult, i);
  }
  return RP_APPEND(results, &run->budget, RpResult, attacker)
             ? RP_AT(results, RpResult, results->end - 1)
             : NULL;
}

static void
add_cost_and_gain(RpRun *run, const RpMoveRecord *move, const RpActor *actor, RpCommand *command)
{
  const RpAmountRecord *records = run->program->amounts;
  RpArray *amounts = &run->turns.amounts;
  RpResult *own;

  rp_array_reset(amounts);
  RP_FOR_EACH (i, move->cost)
    add_amount(run, records[i].stat, records[i].amount);
  command->n_pays = amounts->end;
  RP_FOR_EACH (i, move->gain)
    add_amount(run, records[i].stat, fit_gain(run, move, actor, &records[i]));
  command->pays = amounts->items;
  own = amounts->end > command->n_pays ? find_own_result(run, command->attacker) : NULL;
  if (own != NULL) {
    own->changes = command->pays + command->n_pays;
    own->n_changes = amounts->end - command->n_pays;
  }
}

/* ---- Queueing ---- */

bool
rp_action_push(RpRun *run, const RpAction *action)
{
  int32_t index = rp_queue_find_move(run, action->actor, action->cmd);
  const RpMoveRecord *move;
  RpCommand command = { rp_run_get_string(run, action->actor->name),
                        rp_run_get_string(run, action->cmd), .values = action->values,
                        .n_values = action->n_values, .reacts_to = action->reacts_to };

  if (index == RP_NONE)
    return false;
  move = &run->program->moves[index];
  roll_results(run, move, action);
  if (action->is_turn && move->cost.count + move->gain.count > 0)
    add_cost_and_gain(run, move, action->actor, &command);
  command.results = run->turns.results.items;
  command.n_results = run->turns.results.end;
  return rp_action_push_command(run, &command, action->cause);
}

static bool
queue(RpRun *run, const RpCommand *command, int32_t cause)
{
  if (run->options.on_turn != NULL)
    run->options.on_turn(command, run->options.user_data);
  if (rp_queue_add(run, command) != RP_OK)
    return false;
  rp_queue_get(run, run->queue.commands.end - 1)->cause = cause;
  return true;
}

static bool
queue_with_order(RpRun *run, RpCommand command, int32_t cause)
{
  RpValue names[RP_MAX_TURN_ORDER];
  RpTurnMark mark;

  rp_order_foresee(run, &mark);
  for (int32_t i = 0; i < mark.n_order; i++)
    names[i] = (RpValue){ rp_run_get_actor_name(run, mark.order[i]) };
  command.turn_order = names;
  command.n_turn_order = mark.n_order;
  run->turns.owes_order = false;
  return queue(run, &command, cause);
}

bool
rp_action_push_command(RpRun *run, RpCommand *command, int32_t cause)
{
  command->round = run->turns.round;
  return run->turns.owes_order ? queue_with_order(run, *command, cause)
                               : queue(run, command, cause);
}
