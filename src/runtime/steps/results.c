/* The steps that change health, stats and who is in the fight. */
#include "../rules/health.h"
#include "../rules/landing.h"
#include "../tasks/cue.h"
#include "steps.h"

static bool
is_alive(const RpCue *cue)
{
  return rp_scope_read(cue->run, cue->task->scope, cue->actor, RP_CHANNEL_ALIVE);
}

static RpBearer
get_bearer(const RpCue *cue)
{
  return (RpBearer){ cue->run, cue->task->scope, cue->actor, cue->context.origin };
}

static void
apply_amount(const RpCue *cue, RpHitKind kind, int32_t amount)
{
  RpBearer bearer = get_bearer(cue);
  RpHit hit = { kind };

  if (!is_alive(cue))
    return;
  if (amount != RP_NONE)
    hit.amount = rp_max(0, rp_reckon(&cue->context, &(RpReckoning){ "amount", RP_NONE, cue->actor,
                                                                    amount, RP_NONE }));
  rp_statuses_meet_hit(&bearer, hit, RP_NONE);
}

int32_t
rp_perform_damage(const RpCue *cue, const RpDamageArgs *args)
{
  if (args->amount != RP_NONE)
    apply_amount(cue, RP_HIT_HURT, args->amount);
  else
    rp_landings_strike(cue->run, cue->task->scope, cue->actor, args->share, cue->context.origin);
  return 0;
}

int32_t
rp_perform_heal(const RpCue *cue, const RpHealArgs *args)
{
  apply_amount(cue, RP_HIT_HEAL, args->amount);
  return 0;
}

int32_t
rp_perform_status(const RpCue *cue, const RpStatusArgs *args)
{
  const RpContext *context = &cue->context;
  RpBearer bearer = get_bearer(cue);
  int32_t name = args->status != RP_NONE ? cue->run->program->stats[args->status] : RP_NONE;
  int64_t stacks;

  if (name == RP_NONE || rp_landings_state_status(&bearer, name))
    return 0;
  if (!rp_dice_roll_chance(context->dice, rp_evaluate(context, args->chance, 100))) {
    if (args->on)
      rp_status_resist(&bearer, name);
    return 0;
  }
  stacks = rp_evaluate(context, args->stacks, args->on ? 1 : INT64_MAX);
  if (args->on)
    rp_status_give(&bearer, name, stacks,
                   args->turns != RP_NONE
                       ? rp_clamp(rp_evaluate(context, args->turns, 0), 0, INT32_MAX)
                       : RP_NONE);
  else
    rp_status_take(&bearer, name, stacks);
  return 0;
}

int32_t
rp_perform_cleanse(const RpCue *cue, const RpCleanseArgs *args)
{
  RpBearer bearer = get_bearer(cue);

  rp_statuses_cleanse(&bearer, args->group, args->most != RP_NONE ? args->most : INT32_MAX);
  return 0;
}

/* The value reads its own stat without modifiers, so that "self.atk + 5" does not make them last.
 */
int32_t
rp_perform_set(const RpCue *cue, const RpSetArgs *args)
{
  RpBearer bearer = get_bearer(cue);
  RpContext context = cue->context;

  if (args->stat == RP_NONE)
    return 0;
  if (rp_stat_get_base(cue->run->program, args->stat) != args->stat)
    context.bare = args->stat;
  rp_stat_set(&bearer, args->stat, rp_evaluate(&context, args->value, 0));
  return 0;
}

int32_t
rp_perform_summon(const RpCue *cue, const RpSummonArgs *args)
{
  rp_presence_set(cue->run, cue->task->scope, cue->actor, true, cue->context.origin);
  return 0;
}

int32_t
rp_perform_leave(const RpCue *cue, const RpLeaveArgs *args)
{
  rp_presence_set(cue->run, cue->task->scope, cue->actor, false, cue->context.origin);
  return 0;
}

int32_t
rp_perform_revive(const RpCue *cue, const RpReviveArgs *args)
{
  RpBearer bearer = get_bearer(cue);
  int64_t hp;

  if (is_alive(cue))
    return 0;
  /* The command is the authority on numbers, so its healing comes before the step's own. */
  hp = rp_landings_take_healing(cue->run, cue->task->scope, cue->actor, cue->context.origin);
  rp_health_revive(cue->run, cue->task->scope, cue->actor,
                   hp > 0 ? hp : rp_evaluate(&cue->context, args->amount, INT64_MAX),
                   cue->context.origin);
  rp_statuses_end_timed(&bearer);
  return 0;
}

int32_t
rp_perform_end(const RpCue *cue, const RpEndArgs *args)
{
  RpRun *run = cue->run;
  RpEvent *event;

  if (run->is_declared)
    return 0;
  run->closed = run->is_declared = true;
  run->declared = args->winner;
  run->turns.waits = false;
  event = rp_log_add(run, RP_EVENT_END, NULL, cue->context.origin);
  if (event != NULL && args->winner != RP_OUTCOME_PENDING)
    event->name = rp_outcome_get_name(args->winner);
  return 0;
}
