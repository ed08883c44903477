#include "health.h"

#include "../state/queue.h"
#include "../state/reactions.h"
#include "../state/turn-marks.h"
#include "change.h"

int64_t
rp_health_predict(int64_t hp, int64_t max_hp, RpHit hit)
{
  if (hit.kind == RP_HIT_HURT)
    return rp_max(0, hp - hit.amount);
  return hit.kind == RP_HIT_HEAL ? rp_min(max_hp, rp_add(hp, hit.amount, NULL)) : hp;
}

/* Makes @change, which leaves a living actor with @hp. */
static void
make_with_health(RpRun *run, RpScope *scope, RpChange *change, int64_t hp)
{
  RpActor *actor = change->actor;

  if (rp_actor_get_settled(actor, RP_CHANNEL_ALIVE)) {
    change->gain = hp - rp_actor_get_settled(actor, RP_CHANNEL_HP);
    if (hp == 0)
      (void)RP_APPEND(&scope->dying, &run->budget, RpDying, actor, change->origin);
  }
  rp_change_make(run, scope, change);
}

/* Only the first disagreement is flagged, since later ones follow from it. */
static void
flag_disagreement(RpRun *run, const RpChange *change, int64_t hp)
{
  RpEvent *event = run->queue.disagreed ? NULL
                                        : rp_log_fault(run, RP_FAULT_WRONG_HEALTH, change->actor,
                                                       RP_NONE, change->origin);

  run->queue.disagreed = true;
  if (event != NULL) {
    event->amount = hp;
    event->hp = change->hit.hp;
  }
}

void
rp_health_apply(RpRun *run, RpScope *scope, RpActor *actor, RpHit hit, int32_t landing,
                RpOrigin origin)
{
  int64_t max_hp = rp_actor_get_settled(actor, RP_CHANNEL_MAX_HP);
  int64_t hp = rp_health_predict(rp_actor_get_settled(actor, RP_CHANNEL_HP), max_hp, hit);
  RpChange change = rp_change_new(RP_CHANGE_HIT, actor, origin);

  if (hit.kind <= RP_HIT_NONE || hit.kind > RP_HIT_MISS)
    return;
  change.hit = hit;
  change.landing = landing;
  if (hit.has_hp && hit.hp != hp) {
    flag_disagreement(run, &change, hp);
    hp = hit.hp;
    change.stat = RP_STAT_MAX_HP;
    change.rise = rp_max(hp, max_hp) - max_hp;
  }
  if (hit.has_hp && hp > 0 && !rp_actor_get_settled(actor, RP_CHANNEL_ALIVE)) {
    change.kind = RP_CHANGE_REVIVAL;
    change.gain = hp;
  }
  make_with_health(run, scope, &change, hp);
  if (run->reactions.words != 0 && change.gain < 0)
    rp_reactions_note_damage(run, actor, scope->actor, -change.gain, origin);
}

void
rp_health_reap(RpRun *run, RpScope *scope, bool ending)
{
  int32_t n_waiting = 0;

  for (int32_t i = 0; i < scope->dying.end; i++) {
    RpDying dying = *RP_AT(&scope->dying, RpDying, i);
    RpChange death = rp_change_new(RP_CHANGE_DEATH, dying.actor, dying.origin);

    if (!rp_actor_get_settled(dying.actor, RP_CHANNEL_ALIVE) ||
        rp_actor_get_settled(dying.actor, RP_CHANNEL_HP) > 0)
      continue;
    if (!ending && rp_queue_has_pending(run, scope->origin.command, dying.actor)) {
      *RP_AT(&scope->dying, RpDying, n_waiting++) = dying;
      continue;
    }
    rp_change_make(run, scope, &death);
    if (run->reactions.words != 0)
      rp_reactions_note_death(run, dying.actor, scope->actor, dying.origin);
  }
  scope->dying.end = n_waiting;
}

void
rp_health_revive(RpRun *run, const RpScope *scope, RpActor *actor, int64_t hp, RpOrigin origin)
{
  RpChange change = rp_change_new(RP_CHANGE_REVIVAL, actor, origin);

  change.gain = rp_max(1, rp_min(hp, rp_actor_get_settled(actor, RP_CHANNEL_MAX_HP)));
  if (!rp_actor_get_settled(actor, RP_CHANNEL_ALIVE))
    rp_change_make(run, scope, &change);
}

void
rp_stat_add(RpRun *run, RpScope *scope, RpActor *actor, int32_t stat, int64_t rise, RpOrigin origin)
{
  RpChange change = rp_change_new(RP_CHANGE_STAT, actor, origin);
  int64_t hp = rp_actor_get_settled(actor, RP_CHANNEL_HP);
  int64_t max_hp = rp_actor_get_settled(actor, RP_CHANNEL_MAX_HP);

  change.stat = stat;
  if (stat == RP_STAT_HP)
    hp = rp_add(hp, rise, NULL);
  else
    change.rise = rise;
  if (stat == RP_STAT_MAX_HP)
    max_hp = rp_add_wrapping(max_hp, change.rise);
  if (stat <= RP_STAT_MAX_HP)
    make_with_health(run, scope, &change, rp_max(0, rp_min(hp, max_hp)));
  else
    rp_change_make(run, scope, &change);
}

void
rp_presence_set(RpRun *run, const RpScope *scope, RpActor *actor, bool present, RpOrigin origin)
{
  RpChange change = rp_change_new(present ? RP_CHANGE_ENTRANCE : RP_CHANGE_EXIT, actor, origin);

  if (present && !rp_actor_is_in_cast(actor))
    return;
  if (present && actor->wave > 1)
    rp_turn_marks_note_arrival(run, actor, origin);
  if (rp_actor_get_settled(actor, RP_CHANNEL_PRESENT) != present)
    rp_change_make(run, scope, &change);
}

void
rp_presence_set_at_once(RpRun *run, RpActor *actor, bool present, RpOrigin origin)
{
  static const RpScope nobodys = { .kind = RP_SCOPE_KIND_TIMER,
                                   .mode = RP_SCOPE_LIVE,
                                   .name = RP_NONE };

  rp_presence_set(run, &nobodys, actor, present, origin);
}
