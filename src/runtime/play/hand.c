#include "hand.h"

#include "../state/queue.h"
#include "../state/roster.h"
#include "../state/turn-marks.h"
#include "action.h"
#include "order.h"
#include "restraints.h"
#include "tactics.h"

/* What any actor may do, as its last option. */
static const RpRuleRecord pass = { RP_WORD_PASS, RP_PICK_SELF, .prefer = RP_NONE, .when = RP_NONE };

/* The rules of the actor whose turn it is, and then passing; NULL after that. */
static const RpRuleRecord *
get_rule(const RpRun *run, int32_t index)
{
  int32_t count;
  const RpRuleRecord *rules = rp_tactics_get_rules(run, run->turns.actor, &count);

  return index < count ? &rules[index] : index == count ? &pass : NULL;
}

static bool
reaches(const RpRun *run, const RpRuleRecord *rule, const RpActor *target)
{
  const RpActor *forced = rp_restraints_find_target(run, run->turns.actor, rule->pick);

  return forced != NULL ? target == forced
                        : rp_pick_admits(run, rule->pick, run->turns.actor, target);
}

static bool
reaches_anyone(const RpRun *run, const RpRuleRecord *rule)
{
  for (int32_t i = 0; i < run->actors.end; i++) {
    if (reaches(run, rule, rp_run_get_actors(run)[i]))
      return true;
  }
  return false;
}

/* The first rule that plays @cmd at @target, or at anyone if that is NULL. Without one that is
 * allowed, gives NULL and says why in @option. */
static const RpRuleRecord *
find_rule(const RpRun *run, int32_t cmd, const RpActor *target, RpOptionView *option)
{
  const RpRuleRecord *rule;

  *option = (RpOptionView){ rp_run_get_string(run, cmd), .verdict = RP_VERDICT_UNKNOWN };
  for (int32_t i = 0; (rule = get_rule(run, i)) != NULL; i++) {
    if (rule->cmd != cmd)
      continue;
    option->verdict = RP_VERDICT_NO_TARGET;
    option->hits_all = rule->pick > RP_PICK_ROW;
    if (!rp_tactics_allow(run, cmd, option))
      return NULL;
    if (target != NULL ? reaches(run, rule, target) : reaches_anyone(run, rule)) {
      option->verdict = RP_VERDICT_ALLOWED;
      return rule;
    }
  }
  return NULL;
}

/* Without a @target, the rule aims as it would by itself. */
static bool
choose(RpRun *run, int32_t cmd, RpActor *target)
{
  RpOptionView option;
  const RpRuleRecord *rule = find_rule(run, cmd, target, &option);
  RpEvent *event;

  if (rule == NULL)
    return false;
  if (target == NULL)
    target = rp_action_aim(run, run->turns.actor, rule->pick, rule->prefer, run->turns.log_entry);
  event = rp_tactics_log(run, cmd, RP_VERDICT_BY_HAND, target);
  if (event != NULL)
    event->rule = run->turns.choices.first - run->battle->choices.first;
  if (!rp_tactics_use(run, rule, target, event != NULL ? run->events.end - 1 : RP_NONE))
    return false;
  rp_queue_get(run, run->queue.commands.end - 1)->by_hand = true;
  return true;
}

/* ---- Stored choices ---- */

static RpActor *
find_actor(const RpRun *run, int32_t name)
{
  return rp_run_get_actor(run, rp_run_find_actor(run, rp_run_get_string(run, name)));
}

bool
rp_hand_replay(RpRun *run)
{
  RpSlice *choices = &run->turns.choices;
  const RpChoiceRecord *choice = &run->program->choices[choices->first];
  const RpActor *attacker = find_actor(run, choice->attacker);
  RpActor *target = find_actor(run, choice->target);
  RpEvent *event;

  if (attacker != run->turns.actor && rp_actor_is_fighting(attacker, run->clock.now))
    return false;
  if (attacker == run->turns.actor && (target != NULL || choice->target == RP_NONE) &&
      choose(run, choice->cmd, target)) {
    *choices = (RpSlice){ choices->first + 1, choices->count - 1 };
    return true;
  }
  if (attacker != NULL && attacker != run->turns.actor && attacker->side != run->turns.actor->side)
    return false;
  event = rp_log_fault(run, RP_FAULT_STALE_CHOICE, attacker, choice->cmd, RP_NO_ORIGIN);
  if (event != NULL)
    event->rule = choices->first - run->battle->choices.first;
  choices->count = 0;
  return false;
}

/* ---- A game's choices ---- */

bool
rp_hand_wait(RpRun *run)
{
  RpTurns *turns = &run->turns;

  if (!run->controlled[turns->actor->side] || turns->choices.count > 0)
    return false;
  if (!turns->waits) {
    RpTurnMark *mark = rp_turn_marks_add(run);

    mark->round = turns->round;
    rp_order_foresee(run, mark);
  }
  turns->waits = true;
  return true;
}

void
rp_run_control(RpRun *run, RpSide side, bool by_hand)
{
  run->controlled[side != RP_SIDE_LEFT] = by_hand;
}

int32_t
rp_run_get_chooser(const RpRun *run)
{
  return run->turns.waits && !rp_run_is_over(run) ? run->turns.actor->index : RP_NONE;
}

static bool
is_first_for_its_move(const RpRun *run, int32_t index)
{
  int32_t first = 0;

  while (get_rule(run, first)->cmd != get_rule(run, index)->cmd)
    first++;
  return first == index;
}

bool
rp_run_view_option(const RpRun *run, int32_t option, RpOptionView *view)
{
  for (int32_t i = 0; rp_run_get_chooser(run) != RP_NONE && get_rule(run, i) != NULL; i++) {
    if (is_first_for_its_move(run, i) && option-- == 0) {
      find_rule(run, get_rule(run, i)->cmd, NULL, view);
      return true;
    }
  }
  return false;
}

static int32_t
find_cmd(const RpRun *run, const char *move)
{
  return rp_name_table_find(&run->program->string_table, move);
}

bool
rp_run_may_choose(const RpRun *run, const char *move, const char *target)
{
  const RpActor *actor = rp_run_get_actor(run, rp_run_find_actor(run, target));
  RpOptionView option;

  return rp_run_get_chooser(run) != RP_NONE && (actor != NULL || target == NULL) &&
         find_rule(run, find_cmd(run, move), actor, &option) != NULL;
}

RpError
rp_run_choose(RpRun *run, const char *move, const char *target)
{
  if (!rp_run_may_choose(run, move, target))
    return RP_ERROR_NOT_ALLOWED;
  run->effort = 0;
  run->turns.waits = false;
  run->turns.phase = RP_PHASE_TURN_END;
  run->turns.is_deciding = true;
  choose(run, find_cmd(run, move), rp_run_get_actor(run, rp_run_find_actor(run, target)));
  run->turns.is_deciding = false;
  return run->budget.exhausted ? RP_ERROR_NO_MEMORY : RP_OK;
}
