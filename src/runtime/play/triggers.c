#include "triggers.h"

#include "../rules/statuses.h"
#include "../state/mail.h"
#include "../state/queue.h"
#include "../state/reactions.h"
#include "action.h"

#define MAX_CHAIN 200

/* ---- Moments ---- */

static bool
is_heard(const RpRun *run, RpWord moment)
{
  return ((run->reactions.words | run->words) & RP_WORD_BIT(moment)) != 0;
}

static void
note_signal(RpRun *run, RpWord moment, RpActor *actor)
{
  rp_reactions_note_move(run, actor, moment, RP_WORD_SIGNAL, RP_PICK_SELF, RP_NO_ORIGIN);
}

static void
announce(RpRun *run, RpWord moment, RpActor *actor, int32_t cause)
{
  if (rp_machine_listens_for(actor, moment))
    note_signal(run, moment, actor);
  rp_reactions_note(run, moment, actor, NULL, NULL, rp_origin_from(cause));
}

void
rp_triggers_begin(RpRun *run)
{
  run->reactions.words = run->program->trigger_words;
}

bool
rp_triggers_greet(RpRun *run)
{
  for (int32_t i = 0; is_heard(run, RP_WORD_BATTLE_START) && i < run->actors.end; i++) {
    RpActor *actor = rp_run_get_actors(run)[i];

    if (!actor->is_greeted && rp_actor_is_fighting(actor, RP_SETTLED)) {
      actor->is_greeted = true;
      announce(run, RP_WORD_BATTLE_START, actor, RP_NONE);
    }
  }
  return run->reactions.noted.end > 0;
}

void
rp_triggers_announce_round(RpRun *run, RpWord moment)
{
  for (int32_t i = 0; is_heard(run, moment) && i < run->actors.end; i++) {
    if (rp_actor_is_fighting(rp_run_get_actors(run)[i], RP_SETTLED))
      announce(run, moment, rp_run_get_actors(run)[i], RP_NONE);
  }
}

static bool
counts_down(const RpRun *run, const RpActor *actor, const RpStatusRecord *status)
{
  return rp_actor_get_settled_stat(actor, status->turns_stat) > 0 &&
         !rp_reactions_spare(run, status->stat);
}

static bool
has_countdown(const RpRun *run, const RpActor *actor)
{
  for (int32_t i = 0; i < run->program->counts[RP_TABLE_STATUS]; i++) {
    if (counts_down(run, actor, &run->program->statuses[i]))
      return true;
  }
  return false;
}

/* The signal of a turn's end comes after its triggers, so a status still acts in its last turn. */
void
rp_triggers_announce_turn(RpRun *run, RpWord moment, RpActor *actor)
{
  bool is_answered;

  if (moment == RP_WORD_TURN_START) {
    run->reactions.mover = actor;
    run->reactions.spared.end = 0;
    if (is_heard(run, moment))
      announce(run, moment, actor, run->turns.log_entry);
    return;
  }
  if (!rp_actor_is_fighting(actor, RP_SETTLED))
    return;
  is_answered =
      rp_reactions_listen_for(run, moment) &&
      rp_reactions_note(run, moment, actor, NULL, NULL, rp_origin_from(run->turns.log_entry));
  if (is_answered || rp_machine_listens_for(actor, moment) || has_countdown(run, actor))
    note_signal(run, moment, actor);
}

/* With @side at RP_N_SIDES, to both. The fallen hear it too. */
static void
announce_to_side(RpRun *run, RpWord moment, int side)
{
  for (int32_t i = 0; is_heard(run, moment) && i < run->actors.end; i++) {
    RpActor *actor = rp_run_get_actors(run)[i];

    if ((side == RP_N_SIDES || (int)actor->side == side) &&
        rp_actor_get_settled(actor, RP_CHANNEL_PRESENT))
      announce(run, moment, actor, RP_NONE);
  }
}

void
rp_triggers_announce_end(RpRun *run, RpOutcome outcome)
{
  announce_to_side(run, RP_WORD_BATTLE_END, RP_N_SIDES);
  if (outcome != RP_OUTCOME_LEFT && outcome != RP_OUTCOME_RIGHT)
    return;
  announce_to_side(run, RP_WORD_WON, outcome == RP_OUTCOME_LEFT ? RP_SIDE_LEFT : RP_SIDE_RIGHT);
  announce_to_side(run, RP_WORD_LOST, outcome == RP_OUTCOME_LEFT ? RP_SIDE_RIGHT : RP_SIDE_LEFT);
}

/* ---- Signals ---- */

static bool
is_signal(const RpReaction *reaction)
{
  return reaction->origin.row == RP_NONE && reaction->origin.step == RP_NONE;
}

/* What the statuses of @actor are left with as its turn ends. */
static RpResult
count_down(RpRun *run, const RpActor *actor)
{
  RpArray *counts = &run->reactions.counts;

  counts->end = 0;
  for (int32_t i = 0; i < run->program->counts[RP_TABLE_STATUS]; i++) {
    const RpStatusRecord *status = &run->program->statuses[i];

    if (counts_down(run, actor, status))
      (void)RP_APPEND(counts, &run->budget, RpStatusCounts,
                      rp_run_get_string(run, run->program->stats[status->stat]), .has_turns = true,
                      .turns = rp_actor_get_settled_stat(actor, status->turns_stat) - 1);
  }
  return (RpResult){ rp_run_get_string(run, actor->name), .aimed = true, .counts = counts->items,
                     .n_counts = counts->end };
}

static bool
push_signal(RpRun *run, const RpReaction *reaction)
{
  RpWord moment = reaction->trigger.event;
  RpResult result = { 0 };
  RpCommand command = { rp_run_get_string(run, reaction->actor->name), rp_words[RP_WORD_SIGNAL],
                        &result, .reacts_to = rp_words[moment] };

  if (moment == RP_WORD_TURN_END && rp_actor_is_fighting(reaction->actor, RP_SETTLED))
    result = count_down(run, reaction->actor);
  command.n_results = result.n_counts > 0;
  return (command.n_results > 0 || rp_machine_listens_for(reaction->actor, moment)) &&
         rp_action_push_command(run, &command, RP_NONE);
}

/* ---- Whether a trigger fires ---- */

/* Whether one of @reactions is of the same trigger or step. */
static bool
includes(const RpArray *reactions, const RpReaction *reaction)
{
  for (int32_t i = 0; i < reactions->end; i++) {
    RpOrigin other = RP_AT(reactions, RpReaction, i)->origin;

    if (other.row == reaction->origin.row && other.step == reaction->origin.step)
      return true;
  }
  return false;
}

/* Counters are not countered, and a blow that follows up on damage does not follow up on its own.
 */
static RpHindrance
check_chain(const RpRun *run, const RpReaction *reaction)
{
  const RpQueued *cause = rp_queue_get(run, reaction->origin.command);

  if (reaction->trigger.event == RP_WORD_HURT && cause != NULL && cause->reacts_to != RP_NONE)
    return RP_HINDRANCE_REACTION;
  if (reaction->trigger.event == RP_WORD_DEALT && includes(&run->reactions.chain, reaction))
    return RP_HINDRANCE_ITSELF;
  return RP_HINDRANCE_NONE;
}

static RpActor *
find_giver(const RpRun *run, const RpReaction *reaction)
{
  return reaction->status != NULL ? rp_status_get_giver(run, reaction->status, reaction->actor)
                                  : NULL;
}

static RpActor *
aim(RpRun *run, const RpReaction *reaction, int32_t cause)
{
  switch (reaction->trigger.pick) {
  case RP_PICK_ATTACKER:
    return reaction->attacker;
  case RP_PICK_VICTIM:
    return reaction->victim;
  case RP_PICK_GIVER:
    return find_giver(run, reaction);
  default:
    return rp_action_aim(run, reaction->actor, reaction->trigger.pick, reaction->trigger.prefer,
                         cause);
  }
}

/* Whether the bearer can play the move at all. The target is left in @action. */
static RpHindrance
check_actors(RpRun *run, const RpReaction *reaction, int32_t move, RpAction *action)
{
  const RpActor *actor = reaction->actor;
  bool restores = run->program->move_reaches[move].restored != 0;

  action->first = aim(run, reaction, action->cause);
  if (!rp_actor_is_fighting(actor, RP_SETTLED) && reaction->trigger.event != RP_WORD_DIED &&
      !rp_move_suits_the_dead(run->program, move, action->first == actor))
    return RP_HINDRANCE_DEAD;
  if (action->first != NULL && (restores || rp_actor_is_fighting(action->first, RP_SETTLED)))
    return RP_HINDRANCE_NONE;
  /* A dead bearer's move at itself plays without a target. */
  action->first = NULL;
  return reaction->trigger.pick == RP_PICK_SELF ? RP_HINDRANCE_NONE : RP_HINDRANCE_NO_TARGET;
}

/* A status answers the blow that ended it, but no later moment. */
static bool
has_ended(const RpReaction *reaction)
{
  return reaction->status != NULL && reaction->trigger.event >= RP_WORD_BATTLE_START &&
         rp_actor_get_settled_stat(reaction->actor, reaction->status->stat) == 0;
}

static RpHindrance
find_hindrance(RpRun *run, const RpReaction *reaction, RpAction *action, RpContext context)
{
  int32_t move = rp_queue_find_move(run, reaction->actor, reaction->trigger.cmd);
  RpHindrance hindrance = has_ended(reaction) ? RP_HINDRANCE_ENDED : check_chain(run, reaction);

  if (hindrance == RP_HINDRANCE_NONE)
    hindrance = move != RP_NONE ? check_actors(run, reaction, move, action) : RP_HINDRANCE_NO_MOVE;
  if (hindrance != RP_HINDRANCE_NONE)
    return hindrance;
  context.target = action->first != NULL ? action->first : reaction->actor;
  context.explains = action->cause != RP_NONE;
  context.origin.cause = action->cause;
  if (!rp_evaluate_condition(&context, reaction->trigger.when))
    return RP_HINDRANCE_CONDITION;
  return rp_dice_roll_chance(context.dice, rp_evaluate(&context, reaction->trigger.chance, 100))
             ? RP_HINDRANCE_NONE
             : RP_HINDRANCE_CHANCE;
}

/* ---- Firing ---- */

/* Returns the index of the entry, or RP_NONE if the run does not keep its kind. */
static int32_t
log_reaction(RpRun *run, RpEventKind kind, const RpReaction *reaction)
{
  RpEvent *event =
      rp_log_add_named(run, kind, reaction->actor, reaction->trigger.cmd, reaction->origin);

  if (event == NULL)
    return RP_NONE;
  event->from = rp_run_get_string(run, reaction->trigger.event);
  if (reaction->status != NULL)
    event->to = rp_run_get_string(run, run->program->stats[reaction->status->stat]);
  if (kind == RP_EVENT_FAULT)
    event->fault = RP_FAULT_ENDLESS_TRIGGERS;
  return run->events.end - 1;
}

/* Each death may bring the next, so a chain may be one longer for each actor. */
static int32_t
get_chain_limit(const RpRun *run)
{
  return MAX_CHAIN + run->actors.end;
}

/* Those that fire in the later half of a long chain are the ones that keep it going. */
static void
suspect(RpRun *run, const RpReaction *reaction)
{
  RpArray *suspects = &run->reactions.suspects;

  if (reaction->depth < get_chain_limit(run) / 2) {
    suspects->end = 0;
    return;
  }
  if (!includes(suspects, reaction))
    rp_reactions_append(run, suspects, reaction);
}

/* The links of the chain itself are named first, and then what they set off on the side. */
static void
stop_at_chain(RpRun *run)
{
  for (int is_link = true; is_link >= false; is_link--) {
    for (int32_t i = 0; i < run->reactions.suspects.end; i++) {
      const RpReaction *reaction = RP_AT(&run->reactions.suspects, RpReaction, i);

      if (includes(&run->reactions.chain, reaction) == is_link)
        log_reaction(run, RP_EVENT_FAULT, reaction);
    }
  }
  run->turns.phase = RP_PHASE_OVER;
  rp_run_stop(run);
}

/* A run with reasons logs the attempt first, so that the values which it sees follow it. */
static bool
fire(RpRun *run, const RpReaction *reaction)
{
  const RpTriggerRecord *trigger = &reaction->trigger;
  const RpValue dealt = { "dealt", .number = reaction->dealt };
  RpContext context = rp_action_get_context(run, reaction->actor, NULL);
  RpAction action = { reaction->actor,
                      trigger->cmd,
                      trigger->pick,
                      .cause = log_reaction(run, RP_EVENT_UNTRIGGERED, reaction),
                      .values = &dealt,
                      .n_values = reaction->dealt > 0,
                      .reacts_to = rp_run_get_string(run, trigger->event),
                      .context = &context };
  RpHindrance hindrance;

  context.origin = reaction->origin;
  context.subject = trigger->event != RP_WORD_DEALT ? reaction->victim : NULL;
  context.extra = &dealt;
  hindrance = find_hindrance(run, reaction, &action, context);
  if (action.cause != RP_NONE) {
    RpEvent *event = RP_AT(&run->events, RpEvent, action.cause);

    event->kind = hindrance == RP_HINDRANCE_NONE ? RP_EVENT_TRIGGERED : RP_EVENT_UNTRIGGERED;
    event->amount = hindrance;
  } else if (hindrance == RP_HINDRANCE_NONE) {
    action.cause = log_reaction(run, RP_EVENT_TRIGGERED, reaction);
  }
  if (hindrance != RP_HINDRANCE_NONE || !rp_action_push(run, &action))
    return false;
  rp_queue_get(run, run->queue.commands.end - 1)->giver = find_giver(run, reaction);
  return true;
}

bool
rp_triggers_push_next(RpRun *run)
{
  RpArray *chain = &run->reactions.chain;
  RpReaction reaction;

  while (rp_reactions_take(run, &reaction)) {
    if (chain->end >= get_chain_limit(run)) {
      stop_at_chain(run);
      return true;
    }
    if (is_signal(&reaction) ? push_signal(run, &reaction) : fire(run, &reaction)) {
      rp_reactions_append(run, chain, &reaction);
      suspect(run, &reaction);
      return true;
    }
  }
  return false;
}
