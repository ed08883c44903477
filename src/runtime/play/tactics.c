#include "tactics.h"

#include "../state/queue.h"
#include "action.h"
#include "restraints.h"

/* The rule that leads so far, among those of the highest priority that apply. */
typedef struct {
  const RpRuleRecord *rule;
  RpActor *target;
  int64_t total; /* of their weights */
} Lead;

const RpRuleRecord *
rp_tactics_get_rules(const RpRun *run, const RpActor *actor, int32_t *count)
{
  static const RpRuleRecord plain_attack = { RP_WORD_ATTACK, RP_PICK_FRONT, .prefer = RP_NONE,
                                             .when = RP_NONE, .weight = 1 };
  RpSlice rules = actor->character->rules;

  *count = (int32_t)rp_max(1, rules.count);
  return rules.count > 0 ? &run->program->rules[rules.first] : &plain_attack;
}

/* ---- Costs and cooldowns ---- */

static RpCooldown *
find_cooldown(const RpActor *actor, int32_t move)
{
  for (int32_t i = 0; i < actor->cooldowns.end; i++) {
    if (RP_AT(&actor->cooldowns, RpCooldown, i)->move == move)
      return RP_AT(&actor->cooldowns, RpCooldown, i);
  }
  return NULL;
}

static void
start_cooldown(RpRun *run, RpActor *actor, int32_t move)
{
  RpCooldown *known = find_cooldown(actor, move);
  int32_t last_turn = actor->n_turns + run->program->moves[move].cooldown;

  if (known != NULL)
    known->last_turn = last_turn;
  else
    (void)RP_APPEND(&actor->cooldowns, &run->budget, RpCooldown, move, last_turn);
}

static bool
is_ready(const RpActor *actor, int32_t move, RpOptionView *option)
{
  const RpCooldown *cooldown = find_cooldown(actor, move);

  if (cooldown == NULL || cooldown->last_turn < actor->n_turns)
    return true;
  option->verdict = RP_VERDICT_COOLING;
  option->needs = cooldown->last_turn - actor->n_turns + 1;
  return false;
}

/* Nobody pays with the last of their health. */
static bool
can_pay(const RpRun *run, const RpActor *actor, int32_t move, RpOptionView *option)
{
  RP_FOR_EACH (i, run->program->moves[move].cost) {
    const RpAmountRecord *cost = &run->program->amounts[i];
    int64_t has = rp_actor_get_latest(actor, RP_CHANNEL_STATS + cost->stat);
    int64_t needs = cost->amount + (cost->stat == RP_STAT_HP);

    if (has < needs && cost->amount > 0) {
      option->verdict = RP_VERDICT_UNPAID;
      option->obstacle = rp_run_get_string(run, run->program->stats[cost->stat]);
      option->needs = needs;
      option->has = has;
      return false;
    }
  }
  return true;
}

static bool
is_free(const RpRun *run, const RpActor *actor, int32_t cmd, RpOptionView *option)
{
  int32_t bar = rp_restraints_find_bar(run, actor, cmd);

  if (bar == RP_NONE)
    return true;
  option->verdict = RP_VERDICT_BARRED;
  option->obstacle = rp_run_get_string(run, bar);
  return false;
}

bool
rp_tactics_allow(const RpRun *run, int32_t cmd, RpOptionView *option)
{
  const RpActor *actor = run->turns.actor;
  int32_t move = rp_queue_find_move(run, actor, cmd);

  return move == RP_NONE || (is_free(run, actor, cmd, option) && is_ready(actor, move, option) &&
                             can_pay(run, actor, move, option));
}

bool
rp_tactics_use(RpRun *run, const RpRuleRecord *rule, RpActor *target, int32_t cause)
{
  RpActor *actor = run->turns.actor;
  int32_t move = run->program->limits_moves ? rp_queue_find_move(run, actor, rule->cmd) : RP_NONE;

  if (move != RP_NONE && run->program->moves[move].cooldown > 0)
    start_cooldown(run, actor, move);
  if (run->program->has_restraints)
    target = rp_restraints_aim(run, actor, rule->pick, target, cause);
  return rp_action_push(
      run, &(RpAction){ actor, rule->cmd, rule->pick, target, cause, .is_turn = true });
}

/* ---- Choosing ---- */

RpEvent *
rp_tactics_log(RpRun *run, int32_t cmd, RpVerdict verdict, const RpActor *target)
{
  RpEvent *event = rp_log_add_named(run, RP_EVENT_RULE, run->turns.actor, cmd,
                                    rp_origin_from(run->turns.log_entry));

  if (event != NULL) {
    event->verdict = verdict;
    event->source = rp_actor_get_index(target);
  }
  return event;
}

/* Whether @rule applies, and to which @target. What that takes is logged as coming from @entry,
 * unless that is RP_NONE. */
static RpVerdict
try_rule(RpRun *run, const RpRuleRecord *rule, int32_t entry, RpOptionView *option,
         RpActor **target)
{
  RpActor *actor = run->turns.actor;
  RpContext context;

  if ((run->program->limits_moves || run->program->has_restraints) &&
      !rp_tactics_allow(run, rule->cmd, option))
    return option->verdict;
  *target = run->program->has_restraints ? rp_restraints_find_target(run, actor, rule->pick) : NULL;
  if (*target == NULL)
    *target = rp_action_aim(run, actor, rule->pick, rule->prefer, entry);
  if (*target == NULL)
    return RP_VERDICT_NO_TARGET;
  if (rule->weight == 0)
    return RP_VERDICT_WEIGHTLESS;
  if (rule->when == RP_NONE)
    return RP_VERDICT_ALLOWED;
  context = rp_action_get_context(run, actor, *target);
  context.origin.cause = entry;
  context.explains = entry != RP_NONE;
  return rp_evaluate_condition(&context, rule->when) ? RP_VERDICT_ALLOWED : RP_VERDICT_UNMET;
}

static RpVerdict
try_rule_aloud(RpRun *run, const RpRuleRecord *rule, int32_t number, bool is_outranked,
               RpActor **target)
{
  int32_t entry = run->events.end;
  RpOptionView option = { .needs = rule->weight, .has = rule->priority };
  RpVerdict verdict = RP_VERDICT_OUTRANKED;
  RpEvent *event;

  if (rp_tactics_log(run, rule->cmd, verdict, NULL) == NULL)
    return verdict;
  if (!is_outranked)
    verdict = try_rule(run, rule, entry, &option, target);
  event = RP_AT(&run->events, RpEvent, entry);
  event->rule = number;
  event->verdict = verdict;
  event->source = rp_actor_get_index(*target);
  event->from = option.obstacle;
  event->amount = option.needs;
  event->hp = option.has;
  return verdict;
}

/* Each takes over with its part of the weight so far, which leaves each its part of the whole. */
static void
challenge(RpRun *run, Lead *lead, const RpRuleRecord *rule, RpActor *target)
{
  if (lead->rule != NULL && rule->priority > lead->rule->priority)
    lead->total = 0;
  lead->total += rule->weight;
  if (rp_dice_roll(&run->turns.dice, 1, lead->total) <= rule->weight) {
    lead->rule = rule;
    lead->target = target;
  }
}

bool
rp_tactics_take_turn(RpRun *run)
{
  int32_t count;
  const RpRuleRecord *rules = rp_tactics_get_rules(run, run->turns.actor, &count);
  bool explains = rp_log_records(run, RP_EVENT_RULE);
  Lead lead = { 0 };
  RpEvent *event;

  for (int32_t i = 0; i < count; i++) {
    bool is_outranked = lead.rule != NULL && rules[i].priority < lead.rule->priority;
    RpActor *target = NULL;
    RpOptionView option;
    RpVerdict verdict = explains       ? try_rule_aloud(run, &rules[i], i, is_outranked, &target)
                        : is_outranked ? RP_VERDICT_OUTRANKED
                                       : try_rule(run, &rules[i], RP_NONE, &option, &target);

    if (verdict == RP_VERDICT_ALLOWED)
      challenge(run, &lead, &rules[i], target);
  }
  if (lead.rule == NULL) {
    rp_log_add(run, RP_EVENT_IDLE, run->turns.actor, rp_origin_from(run->turns.log_entry));
    return false;
  }
  event = explains ? rp_tactics_log(run, lead.rule->cmd, RP_VERDICT_CHOSEN, lead.target) : NULL;
  if (event != NULL) {
    event->rule = (int32_t)(lead.rule - rules);
    event->to = rp_pick_names[lead.rule->pick];
    event->amount = lead.rule->weight;
    event->hp = lead.total;
  }
  return rp_tactics_use(run, lead.rule, lead.target, event != NULL ? run->events.end - 1 : RP_NONE);
}
