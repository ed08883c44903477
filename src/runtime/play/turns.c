#include "turns.h"

#include <stdlib.h>

#include "../rules/evaluate.h"
#include "../state/effort.h"
#include "../state/queue.h"
#include "../state/roster.h"

/* Any constant keeps the lots apart from the other dice. */
#define LOT_DICE_KEY UINT64_C(0x6c6f747300000000)

/* What a character without rules does. */
static const RpRuleRecord plain_attack = { RP_WORD_ATTACK, RP_PICK_FRONT, RP_NONE, 1 };

typedef struct {
  int64_t rank; /* the highest acts first */
  int64_t lot;  /* breaks a tie */
  RpActor *actor;
} Turn;

static int
compare_turns(const void *a, const void *b)
{
  const Turn *one = a;
  const Turn *other = b;

  if (one->rank != other->rank)
    return one->rank < other->rank ? 1 : -1;
  return (one->lot > other->lot) - (one->lot < other->lot);
}

/* Every round draws the same lots, so that equals keep their order through a battle. */
static void
begin_round(RpRun *run)
{
  RpTurns *turns = &run->turns;
  RpDice lots = { (uint64_t)run->seed ^ LOT_DICE_KEY };
  bool by_speed = run->battle->order == RP_ORDER_SPEED;

  turns->round++;
  turns->n_acted = 0;
  rp_array_reset(&turns->order);
  for (int32_t i = 0; i < run->actors.end; i++) {
    RpActor *actor = rp_run_get_actors(run)[i];
    int64_t lot = (by_speed ? rp_dice_roll(&lots, 0, INT32_MAX) * RP_MAX_ACTORS : 0) + i;
    int64_t rank = by_speed ? rp_actor_get_latest(actor, RP_CHANNEL_STATS + RP_STAT_SPEED)
                            : actor->side == RP_SIDE_LEFT;

    if (rp_actor_is_fighting(actor, run->clock.now))
      (void)RP_APPEND(&turns->order, &run->budget, Turn, rank, lot, actor);
  }
  if (turns->order.end > 0)
    qsort(turns->order.items, turns->order.end, sizeof(Turn), compare_turns);
}

static RpContext
get_context(RpRun *run, const RpActor *self, const RpActor *target)
{
  RpContext context = rp_context_new(run, self, RP_NO_ORIGIN);

  context.target = target;
  context.dice = &run->turns.dice;
  return context;
}

static bool
roll_chance(RpRun *run, int64_t percent)
{
  return percent >= 100 || (percent > 0 && rp_dice_roll(&run->turns.dice, 1, 100) <= percent);
}

/* Picks one of the rules that apply, by weight, and puts the first of its targets in @first. */
static const RpRuleRecord *
choose_rule(RpRun *run, RpActor *actor, RpActor **first)
{
  RpSlice rules = actor->character->rules;
  const RpRuleRecord *chosen = NULL;
  int64_t total = 0;

  for (int32_t i = 0; i < rp_max(1, rules.count); i++) {
    const RpRuleRecord *rule =
        rules.count > 0 ? &run->program->rules[rules.first + i] : &plain_attack;
    RpActor *target = rp_actor_pick(run, actor, rule->pick, &run->turns.dice);
    RpContext context = get_context(run, actor, target);

    if (rule->weight == 0 || target == NULL || !rp_evaluate(&context, rule->when, true))
      continue;
    /* Each takes over with its part of the weight so far, which leaves each its part of the
     * whole. */
    total += rule->weight;
    if (rp_dice_roll(&run->turns.dice, 1, total) <= rule->weight) {
      chosen = rule;
      *first = target;
    }
  }
  return chosen;
}

/* A row is those whose homes are within a body's width of the front one's. */
static bool
is_picked(const RpRun *run, RpPick pick, const RpActor *first, const RpActor *other)
{
  int32_t now = run->clock.now;

  return pick != RP_PICK_ROW ||
         abs(rp_actor_get_home(run, other, now).x - rp_actor_get_home(run, first, now).x) <=
             first->character->width * 5 / 4;
}

static RpHit
roll_hit(RpRun *run, const RpMoveRecord *move, const RpActor *actor, const RpActor *target)
{
  RpHit hit = { move->heals ? RP_HIT_HEAL : RP_HIT_HURT };
  RpContext context = get_context(run, actor, target);

  if (move->amount == RP_NONE)
    return (RpHit){ RP_HIT_NONE };
  if (!roll_chance(run, rp_evaluate(&context, move->accuracy, 100)))
    return (RpHit){ RP_HIT_MISS };
  hit.crit = roll_chance(run, rp_evaluate(&context, move->critical, 0));
  hit.amount = rp_max(0, rp_evaluate_product(&context, move->amount,
                                             hit.crit ? move->critical_multiplier : RP_NONE));
  return hit;
}

static bool
take_turn(RpRun *run, RpActor *actor)
{
  RpArray *results = &run->turns.results;
  RpActor *first = NULL;
  const RpRuleRecord *rule = choose_rule(run, actor, &first);
  int32_t move = rule != NULL ? rp_queue_find_move(run, actor, rule->cmd) : RP_NONE;
  bool is_group = rule != NULL && rule->pick >= RP_PICK_ROW;
  RpCommand command = { rp_run_get_string(run, actor->name), .round = run->turns.round };

  if (move == RP_NONE)
    return false;
  rp_array_reset(results);
  for (int32_t i = 0; i < (is_group ? rp_roster_count(run, first->side) : 1); i++) {
    const RpActor *other = is_group ? rp_roster_get(run, first->side, i) : first;

    if (is_picked(run, rule->pick, first, other))
      (void)RP_APPEND(results, &run->budget, RpResult, rp_run_get_string(run, other->name),
                      roll_hit(run, &run->program->moves[move], actor, other),
                      .aimed = other == actor);
  }
  command.cmd = rp_run_get_string(run, rule->cmd);
  command.results = results->items;
  command.n_results = results->end;
  if (run->options.on_turn != NULL)
    run->options.on_turn(&command, run->options.user_data);
  return rp_queue_add(run, &command) == RP_OK;
}

bool
rp_turns_generate(RpRun *run)
{
  RpTurns *turns = &run->turns;

  while (!turns->over) {
    bool round_over = turns->n_acted == turns->order.end;

    /* Turns in which nobody can act take no time, and are no loop. */
    run->effort += run->actors.end;
    if (rp_roster_count(run, RP_SIDE_LEFT) == 0 || rp_roster_count(run, RP_SIDE_RIGHT) == 0 ||
        (round_over && turns->round == run->battle->rounds) || !rp_run_renew_allowance(run)) {
      turns->over = true;
    } else if (round_over) {
      begin_round(run);
    } else {
      RpActor *actor = RP_AT(&turns->order, Turn, turns->n_acted++)->actor;

      if (rp_actor_is_fighting(actor, run->clock.now) && take_turn(run, actor))
        return true;
    }
  }
  return false;
}
