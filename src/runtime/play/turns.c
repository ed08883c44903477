#include "turns.h"

#include <stdlib.h>

#include "../state/effort.h"
#include "../state/roster.h"
#include "action.h"
#include "hand.h"
#include "order.h"
#include "restraints.h"
#include "tactics.h"
#include "triggers.h"
#include "waves.h"

/* Any constant keeps the streams of dice apart. */
#define TURN_DICE_KEY UINT64_C(0x7475726e73000000)

static RpArray
get_emptied(RpArray array)
{
  return (RpArray){ array.items, .capacity = array.capacity };
}

void
rp_turns_reset(RpRun *run)
{
  run->turns = (RpTurns){
    .phase = run->options.no_auto || run->battle->rounds == 0 ? RP_PHASE_OVER : RP_PHASE_OPENING,
    .dice = { (uint64_t)run->seed ^ TURN_DICE_KEY },
    .places = get_emptied(run->turns.places),
    .places_ahead = run->turns.places_ahead,
    .results = run->turns.results,
    .amounts = run->turns.amounts,
  };
}

void
rp_turns_clear(RpRun *run)
{
  free(run->turns.places.items);
  free(run->turns.places_ahead.items);
  free(run->turns.results.items);
  free(run->turns.amounts.items);
}

/* ---- Who has won ---- */

static bool
holds_for_anyone(RpRun *run, int32_t condition)
{
  for (int32_t i = 0; i < run->actors.end; i++) {
    const RpActor *actor = rp_run_get_actors(run)[i];
    RpContext context = rp_action_get_context(run, actor, NULL);

    if (rp_actor_get_latest(actor, RP_CHANNEL_PRESENT) &&
        rp_evaluate_condition(&context, condition))
      return true;
  }
  return false;
}

static bool
has_fallen(const RpRun *run, int32_t name)
{
  const RpActor *actor =
      rp_run_get_actor(run, rp_run_find_actor(run, rp_run_get_string(run, name)));

  return actor != NULL && !rp_actor_get_latest(actor, RP_CHANNEL_ALIVE);
}

static bool
is_met(RpRun *run, const RpEndRecord *end)
{
  return run->turns.n_rounds_done >= end->rounds &&
         (end->fallen == RP_NONE || has_fallen(run, end->fallen)) &&
         (end->when == RP_NONE || holds_for_anyone(run, end->when));
}

static void
decide(RpTurns *turns, RpOutcome outcome)
{
  turns->outcome = outcome;
  turns->phase = RP_PHASE_BATTLE_END;
  turns->waits = turns->owes_order = false;
}

static bool
is_beaten(const RpRun *run, RpSide side)
{
  return rp_roster_count(run, side) == 0 && run->waves.n_awaited[side] == 0;
}

static void
look_for_a_winner(RpRun *run)
{
  RP_FOR_EACH (i, run->battle->ends) {
    const RpEndRecord *end = &run->program->ends[i];
    RpEvent *event;

    if (!is_met(run, end))
      continue;
    event = rp_log_add_named(run, RP_EVENT_GOAL, NULL, end->fallen, RP_NO_ORIGIN);
    if (event != NULL) {
      event->rule = i - run->battle->ends.first;
      event->amount = end->rounds;
    }
    run->turns.log_entry = rp_log_follow(run, event, RP_NO_ORIGIN).cause;
    run->turns.declares = true;
    decide(&run->turns, end->winner);
    return;
  }
  if (is_beaten(run, RP_SIDE_LEFT) || is_beaten(run, RP_SIDE_RIGHT))
    decide(&run->turns,
           rp_outcome_from_standing(!is_beaten(run, RP_SIDE_LEFT), !is_beaten(run, RP_SIDE_RIGHT)));
}

/* ---- The phases. Each names the next, and may queue commands. ---- */

/* The first of @side plays the move, so that its steps can tell the sides apart. */
static void
push_scene(RpRun *run, int32_t cmd, RpSide side, const RpValue *value)
{
  const RpActor *actor = rp_roster_get(run, side, 0);
  RpCommand command = { rp_run_get_actor_name(run, rp_actor_get_index(actor)),
                        rp_run_get_string(run, cmd), .values = value, .n_values = value != NULL };

  if (cmd != RP_NONE)
    rp_action_push_command(run, &command, RP_NONE);
}

static RpPhase
open_battle(RpRun *run)
{
  push_scene(run, run->battle->opening, RP_SIDE_LEFT, NULL);
  return RP_PHASE_BATTLE_START;
}

static RpPhase
begin_battle(RpRun *run)
{
  rp_triggers_begin(run);
  rp_triggers_greet(run);
  return RP_PHASE_ROUND_START;
}

static RpPhase
begin_round(RpRun *run)
{
  if (run->turns.round == run->battle->rounds) {
    decide(&run->turns, RP_OUTCOME_UNDECIDED);
    return RP_PHASE_BATTLE_END;
  }
  run->turns.round++;
  rp_triggers_announce_round(run, RP_WORD_ROUND_START);
  return RP_PHASE_LINE_UP;
}

static RpPhase
line_up(RpRun *run)
{
  rp_order_begin_round(run);
  return RP_PHASE_TURN_START;
}

static RpPhase
begin_turn(RpRun *run)
{
  RpTurns *turns = &run->turns;
  RpEvent *event;

  /* Turns in which nobody can act take no time, and are no loop. */
  run->effort += run->actors.end;
  if (!rp_run_renew_allowance(run))
    return RP_PHASE_OVER;
  if (rp_triggers_greet(run))
    return RP_PHASE_TURN_START;
  turns->actor = rp_order_take_next(run);
  if (turns->actor == NULL)
    return RP_PHASE_ROUND_END;
  turns->actor->n_turns++;
  turns->owes_order = run->history != NULL;
  event = rp_log_add(run, RP_EVENT_TURN, turns->actor, RP_NO_ORIGIN);
  if (event != NULL)
    event->amount = turns->round;
  turns->log_entry = rp_log_follow(run, event, RP_NO_ORIGIN).cause;
  rp_triggers_announce_turn(run, RP_WORD_TURN_START, turns->actor);
  return RP_PHASE_ACT;
}

static RpPhase
act(RpRun *run)
{
  if (rp_actor_is_fighting(run->turns.actor, run->clock.now) &&
      !rp_restraints_skip_turn(run, run->turns.actor) &&
      !(run->turns.choices.count > 0 && rp_hand_replay(run))) {
    if (rp_hand_wait(run))
      return RP_PHASE_ACT;
    rp_tactics_take_turn(run);
  }
  run->turns.waits = false;
  return RP_PHASE_TURN_END;
}

static RpPhase
end_turn(RpRun *run)
{
  rp_triggers_announce_turn(run, RP_WORD_TURN_END, run->turns.actor);
  return RP_PHASE_TURN_START;
}

static RpPhase
end_round(RpRun *run)
{
  run->turns.owes_order = false;
  rp_triggers_announce_round(run, RP_WORD_ROUND_END);
  return RP_PHASE_ROUND_DONE;
}

static RpPhase
count_round(RpRun *run)
{
  run->turns.n_rounds_done++;
  return RP_PHASE_ROUND_START;
}

static RpPhase
end_battle(RpRun *run)
{
  rp_triggers_announce_end(run, run->turns.outcome);
  return RP_PHASE_ENDING;
}

/* Whatever the ending does to those who stand, the result stays as it was decided. */
static RpPhase
close_battle(RpRun *run)
{
  const RpTurns *turns = &run->turns;
  RpValue winner = { "winner", rp_outcome_get_name(turns->outcome) };

  push_scene(run, run->battle->ending,
             turns->outcome == RP_OUTCOME_RIGHT ? RP_SIDE_RIGHT : RP_SIDE_LEFT, &winner);
  if (turns->declares || (run->battle->ending != RP_NONE && turns->outcome != RP_OUTCOME_UNDECIDED))
    rp_action_push_command(run, &(RpCommand){ .cmd = "end", .values = &winner, .n_values = 1 },
                           turns->declares ? turns->log_entry : RP_NONE);
  return RP_PHASE_OVER;
}

static RpPhase (*const phases[RP_PHASE_OVER])(RpRun *run) = {
  [RP_PHASE_OPENING] = open_battle,     [RP_PHASE_BATTLE_START] = begin_battle,
  [RP_PHASE_ROUND_START] = begin_round, [RP_PHASE_LINE_UP] = line_up,
  [RP_PHASE_TURN_START] = begin_turn,   [RP_PHASE_ACT] = act,
  [RP_PHASE_TURN_END] = end_turn,       [RP_PHASE_ROUND_END] = end_round,
  [RP_PHASE_ROUND_DONE] = count_round,  [RP_PHASE_BATTLE_END] = end_battle,
  [RP_PHASE_ENDING] = close_battle,
};

/* Nobody has won while a trigger is still to answer. A turn ends before the wave that it has felled
 * is replaced. */
static void
go_on(RpRun *run)
{
  RpTurns *turns = &run->turns;

  if (rp_triggers_are_due(run) && rp_triggers_push_next(run)) {
    turns->waits = false;
    return;
  }
  if (turns->phase < RP_PHASE_BATTLE_END)
    look_for_a_winner(run);
  if (turns->phase < RP_PHASE_BATTLE_END && turns->phase != RP_PHASE_TURN_END &&
      rp_waves_are_awaited(run) && rp_waves_push_next(run))
    turns->waits = false;
  else
    turns->phase = phases[turns->phase](run);
}

bool
rp_turns_generate(RpRun *run)
{
  RpTurns *turns = &run->turns;
  int32_t n_commands = run->queue.commands.end;

  turns->is_deciding = true;
  do
    go_on(run);
  while (run->queue.commands.end == n_commands && turns->phase != RP_PHASE_OVER && !turns->waits &&
         !run->budget.exhausted);
  turns->is_deciding = false;
  return run->queue.commands.end > n_commands;
}
