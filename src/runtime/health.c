#include "health.h"

#include "landing.h"
#include "machine.h"
#include "overlay.h"

typedef struct {
  RpActor *actor;
  RpOrigin origin;
} Dying;

static const struct {
  RpEventKind event;
  RpItemKind item;
  RpWord notice;
} hit_kinds[] = {
  [RP_HIT_HURT] = { RP_EVENT_DAMAGE, RP_ITEM_DAMAGE, RP_WORD_HURT },
  [RP_HIT_HEAL] = { RP_EVENT_HEAL, RP_ITEM_HEAL, RP_WORD_HEALED },
  [RP_HIT_MISS] = { RP_EVENT_MISS, RP_ITEM_MISS, RP_WORD_MISSED },
};

int64_t
rp_health_predict(int64_t hp, int64_t max_hp, RpHit hit)
{
  if (hit.kind == RP_HIT_HURT)
    return rp_max(0, hp - hit.amount);
  return hit.kind == RP_HIT_HEAL ? rp_min(max_hp, rp_add(hp, hit.amount, NULL)) : hp;
}

static void
set_health(RpRun *run, RpScope *scope, RpActor *actor, int64_t hp, RpOrigin origin)
{
  if (hp != rp_actor_get_latest(actor, RP_CHANNEL_HP))
    rp_actor_set(run, actor, RP_CHANNEL_HP, hp, origin);
  if (hp == 0 && rp_actor_get_latest(actor, RP_CHANNEL_ALIVE))
    (void)RP_APPEND(&scope->dying, &run->budget, Dying, actor, origin);
}

/* The health that @hit leaves. What the server states wins, and its first disagreement is
 * flagged. */
static int64_t
decide_health(RpRun *run, RpActor *actor, RpHit hit, RpOrigin origin)
{
  int64_t max_hp = rp_actor_get_latest(actor, RP_CHANNEL_MAX_HP);
  int64_t hp = rp_health_predict(rp_actor_get_latest(actor, RP_CHANNEL_HP), max_hp, hit);

  if (!rp_actor_get_latest(actor, RP_CHANNEL_ALIVE))
    return 0;
  if (!hit.has_hp || hit.hp == hp)
    return hp;
  if (!run->queue.disagreed) {
    RpEvent *event = rp_log_fault(run, RP_FAULT_WRONG_HEALTH, actor, RP_NONE, origin);

    run->queue.disagreed = true;
    if (event != NULL) {
      event->amount = hp;
      event->hp = hit.hp;
    }
  }
  if (hit.hp > max_hp)
    rp_actor_set(run, actor, RP_CHANNEL_MAX_HP, hit.hp, origin);
  return hit.hp;
}

void
rp_health_apply(RpRun *run, RpScope *scope, RpActor *actor, RpHit hit, RpOrigin origin)
{
  int64_t hp;
  RpEvent *event;
  RpOrigin consequence;

  if (hit.kind <= RP_HIT_NONE || hit.kind > RP_HIT_MISS)
    return;
  hp = decide_health(run, actor, hit, origin);
  event = rp_log_add_named(run, hit_kinds[hit.kind].event, actor, scope->name, origin);
  if (event != NULL) {
    event->source = rp_actor_get_index(scope->actor);
    event->amount = hit.kind != RP_HIT_MISS ? hit.amount : 0;
    event->hp = hp;
    event->crit = hit.crit;
  }
  consequence = rp_log_follow(run, event, origin);
  set_health(run, scope, actor, hp,
             (RpOrigin){ consequence.cause, origin.command, origin.step, RP_NONE });
  rp_overlay_add_number(run, actor, hit_kinds[hit.kind].item, hit, origin);
  if (hit.amount > 0 || hit.kind == RP_HIT_MISS)
    rp_machine_notice(run, actor, hit_kinds[hit.kind].notice, scope->actor, consequence);
}

static void
die(RpRun *run, RpActor *actor, RpOrigin origin)
{
  rp_actor_set_standing(run, actor, RP_CHANNEL_ALIVE, false, origin);
  origin = rp_log_follow(run, rp_log_add(run, RP_EVENT_DEATH, actor, origin), origin);
  rp_machine_notice(run, actor, RP_WORD_DIED, NULL, origin);
  for (int32_t i = 0; i < run->actors.end; i++) {
    RpActor *other = rp_run_get_actors(run)[i];

    if (other != actor)
      rp_machine_notice(run, other,
                        other->side == actor->side ? RP_WORD_ALLY_DIED : RP_WORD_ENEMY_DIED, actor,
                        origin);
  }
}

void
rp_health_settle(RpRun *run, RpScope *scope, bool ending)
{
  int32_t n_waiting = 0;

  for (int32_t i = 0; i < scope->dying.end; i++) {
    Dying dying = *RP_AT(&scope->dying, Dying, i);

    if (!rp_actor_get_latest(dying.actor, RP_CHANNEL_ALIVE) ||
        rp_actor_get_latest(dying.actor, RP_CHANNEL_HP) > 0)
      continue;
    if (!ending && rp_landings_are_pending(run, scope, dying.actor))
      *RP_AT(&scope->dying, Dying, n_waiting++) = dying;
    else
      die(run, dying.actor, dying.origin);
  }
  scope->dying.end = n_waiting;
}

void
rp_health_revive(RpRun *run, RpActor *actor, int64_t hp, RpOrigin origin)
{
  RpEvent *event = rp_log_add(run, RP_EVENT_REVIVE, actor, origin);

  hp = rp_max(1, rp_min(hp, rp_actor_get_latest(actor, RP_CHANNEL_MAX_HP)));
  if (event != NULL)
    event->hp = hp;
  rp_actor_set(run, actor, RP_CHANNEL_HP, hp, origin);
  rp_actor_set_standing(run, actor, RP_CHANNEL_ALIVE, true, origin);
  rp_overlay_add_number(run, actor, RP_ITEM_HEAL, (RpHit){ RP_HIT_HEAL, .amount = hp }, origin);
  rp_machine_notice(run, actor, RP_WORD_REVIVED, NULL, rp_log_follow(run, event, origin));
}

void
rp_stat_set(RpRun *run, RpScope *scope, RpActor *actor, int32_t stat, int64_t value,
            RpOrigin origin)
{
  int64_t hp = stat == RP_STAT_HP ? value : rp_actor_get_latest(actor, RP_CHANNEL_HP);
  RpEvent *event = rp_log_add_named(run, RP_EVENT_STAT, actor, run->program->stats[stat], origin);

  if (stat != RP_STAT_HP)
    rp_actor_set(run, actor, RP_CHANNEL_STATS + stat, value, origin);
  if (stat <= RP_STAT_MAX_HP && rp_actor_get_latest(actor, RP_CHANNEL_ALIVE))
    set_health(run, scope, actor,
               rp_max(0, rp_min(hp, rp_actor_get_latest(actor, RP_CHANNEL_MAX_HP))), origin);
  if (event != NULL)
    event->amount = rp_actor_get_latest(actor, RP_CHANNEL_STATS + stat);
}

void
rp_status_set(RpRun *run, RpActor *actor, int32_t name, bool on, RpOrigin origin)
{
  int32_t stat = rp_program_get_meaning(run->program, name)->stat;
  RpEvent *event;

  if (stat != RP_NONE && (rp_actor_get_latest(actor, RP_CHANNEL_STATS + stat) != 0) == on)
    return;
  event = rp_log_add_named(run, RP_EVENT_STATUS, actor, name, origin);
  if (event != NULL)
    event->amount = on;
  if (stat > RP_STAT_MAX_HP)
    rp_actor_set(run, actor, RP_CHANNEL_STATS + stat, on, origin);
}
