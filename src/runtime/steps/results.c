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

static void
apply_amount(const RpCue *cue, RpHitKind kind, int32_t amount)
{
  RpHit hit = { kind };

  if (!is_alive(cue))
    return;
  hit.amount = rp_max(0, rp_evaluate(&cue->context, amount, 0));
  rp_health_apply(cue->run, cue->task->scope, cue->actor, hit, RP_NONE, cue->context.origin);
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
  if (args->status != RP_NONE)
    rp_status_set(cue->run, cue->task->scope, cue->actor, cue->run->program->stats[args->status],
                  args->on, cue->context.origin);
  return 0;
}

int32_t
rp_perform_set(const RpCue *cue, const RpSetArgs *args)
{
  if (args->stat != RP_NONE)
    rp_stat_set(cue->run, cue->task->scope, cue->actor, args->stat,
                rp_evaluate(&cue->context, args->value, 0), cue->context.origin);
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
  int64_t hp;

  if (is_alive(cue))
    return 0;
  /* The command is the authority on numbers, so its healing comes before the step's own. */
  hp = rp_landings_take_healing(cue->run, cue->task->scope, cue->actor, cue->context.origin);
  rp_health_revive(cue->run, cue->task->scope, cue->actor,
                   hp > 0 ? hp : rp_evaluate(&cue->context, args->amount, INT64_MAX),
                   cue->context.origin);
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
