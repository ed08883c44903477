/* The steps that change health, stats and who is in the fight. */
#include "cue.h"
#include "health.h"
#include "landing.h"
#include "machine.h"
#include "timer.h"

static void
apply_amount(const RpCue *cue, RpHitKind kind, int32_t amount)
{
  RpHit hit = { kind, .amount = rp_max(0, rp_evaluate(&cue->context, amount, 0)) };

  rp_health_apply(cue->run, cue->task->scope, cue->actor, hit, cue->context.origin);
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
  if (rp_actor_get_latest(cue->actor, RP_CHANNEL_ALIVE))
    apply_amount(cue, RP_HIT_HEAL, args->amount);
  return 0;
}

int32_t
rp_perform_status(const RpCue *cue, const RpStatusArgs *args)
{
  if (args->status != RP_NONE)
    rp_status_set(cue->run, cue->actor, cue->run->program->stats[args->status], args->on,
                  cue->context.origin);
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
  RpRun *run = cue->run;
  RpOrigin origin = cue->context.origin;
  RpSpot home = rp_actor_get_home(run, cue->actor, run->clock.now);

  if (rp_actor_get_latest(cue->actor, RP_CHANNEL_PRESENT))
    return 0;
  rp_actor_set(run, cue->actor, RP_CHANNEL_X, home.x, origin);
  rp_actor_set(run, cue->actor, RP_CHANNEL_Y, home.y, origin);
  rp_actor_set_standing(run, cue->actor, RP_CHANNEL_PRESENT, true, origin);
  rp_machine_start(
      run, cue->actor,
      rp_log_follow(run, rp_log_add(run, RP_EVENT_SUMMON, cue->actor, origin), origin));
  return 0;
}

int32_t
rp_perform_leave(const RpCue *cue, const RpLeaveArgs *args)
{
  if (!rp_actor_get_latest(cue->actor, RP_CHANNEL_PRESENT))
    return 0;
  rp_log_add(cue->run, RP_EVENT_LEAVE, cue->actor, cue->context.origin);
  rp_actor_set_standing(cue->run, cue->actor, RP_CHANNEL_PRESENT, false, cue->context.origin);
  rp_timer_stop(cue->actor, RP_NONE);
  return 0;
}

int32_t
rp_perform_revive(const RpCue *cue, const RpReviveArgs *args)
{
  int64_t hp;

  if (rp_actor_get_latest(cue->actor, RP_CHANNEL_ALIVE))
    return 0;
  /* The command is the authority on numbers, so its healing comes before the step's own. */
  hp = rp_landings_take_healing(cue->run, cue->task->scope, cue->actor);
  rp_health_revive(cue->run, cue->actor,
                   hp > 0 ? hp : rp_evaluate(&cue->context, args->amount, INT64_MAX),
                   cue->context.origin);
  return 0;
}
