#include "landing.h"

#include "health.h"

static bool
is_in_role(const RpQueued *command, const RpLanding *landing, RpRole role)
{
  if (role == RP_ROLE_SELF)
    return landing->actor == command->attacker;
  return role == RP_ROLE_TARGET ? landing->is_target
                                : rp_role_covers_side(role, command->attacker, landing->actor);
}

void
rp_landings_prepare(RpRun *run, RpQueued *command, RpOrigin origin)
{
  const RpMoveRecord *move = &run->program->moves[command->move];
  bool restores = run->program->move_reaches[command->move].restored != 0;
  bool lands = true;

  RP_FOR_EACH (i, command->results) {
    RpLanding *landing = rp_queue_get_landing(run, i);

    rp_queued_note_result(command, landing, i);
    if (!restores && !rp_actor_get_latest(landing->actor, RP_CHANNEL_ALIVE))
      landing->actor->lies_through = origin.command;
    landing->is_certain = command->is_certain;
    landing->n_deaths = -landing->actor->books.n_deaths_ahead;
    command->n_targets += landing->is_target && !landing->is_repeat;
    for (int role = 0; role < RP_N_ROLES; role++) {
      if (move->survey.blows[role] > 0 && is_in_role(command, landing, role)) {
        landing->n_blows += move->survey.blows[role];
        landing->n_shares += move->survey.shares[role];
      }
    }
    lands &= !landing->is_target || !rp_landing_has_numbers(landing) || landing->n_blows > 0;
  }
  if (!lands && !restores)
    rp_log_fault(run, RP_FAULT_NO_IMPACT, command->attacker, move->name, origin);
}

void
rp_landings_conclude(RpRun *run, RpQueued *command)
{
  command->is_settled = true;
  RP_FOR_EACH (i, command->results) {
    RpLanding *landing = rp_queue_get_landing(run, i);

    landing->hp_after = rp_actor_get_settled(landing->actor, RP_CHANNEL_HP);
    landing->n_deaths += landing->actor->books.n_deaths_ahead;
  }
}

void
rp_landings_pay(RpRun *run, RpScope *scope, const RpQueued *command)
{
  RP_FOR_EACH (i, command->pays) {
    const RpNamedValue *cost = RP_AT(&run->queue.values, RpNamedValue, i);
    int32_t stat = rp_program_get_meaning(run->program, cost->name)->stat;

    if (stat != RP_NONE)
      rp_stat_raise(&(RpBearer){ run, scope, command->attacker, scope->origin }, stat,
                    rp_subtract(0, cost->number, NULL));
  }
}

/* A raised maximum comes before the healing that fills it, and all else after the last hit. */
static void
land_changes(RpRun *run, RpScope *scope, const RpLanding *landing, bool early, RpOrigin origin)
{
  RP_FOR_EACH (i, landing->changes) {
    const RpNamedValue *change = RP_AT(&run->queue.values, RpNamedValue, i);
    int32_t stat = rp_program_get_meaning(run->program, change->name)->stat;

    if (stat != RP_NONE && early == (stat == RP_STAT_MAX_HP && change->number > 0))
      rp_stat_raise(&(RpBearer){ run, scope, landing->actor, origin }, stat, change->number);
  }
}

static void
begin(RpRun *run, RpScope *scope, RpLanding *landing, RpOrigin origin)
{
  if (!landing->begun)
    land_changes(run, scope, landing, true, origin);
  landing->begun = true;
}

bool
rp_landings_state_status(const RpBearer *bearer, int32_t name)
{
  const RpRun *run = bearer->run;
  RpSlice results =
      rp_queued_find_results(rp_queue_get(run, bearer->scope->origin.command), bearer->actor);

  RP_FOR_EACH (i, results) {
    const RpLanding *landing = rp_queue_get_landing(run, i);

    RP_FOR_EACH (j, landing->counts) {
      const RpStatusCounts *counts = RP_AT(&run->queue.counts, RpStatusCounts, j);

      if (landing->actor == bearer->actor && counts->name == rp_run_get_string(run, name)) {
        rp_status_state(bearer, counts);
        return true;
      }
    }
  }
  return false;
}

static void
end(RpRun *run, RpScope *scope, RpLanding *landing, RpOrigin origin)
{
  RpBearer bearer = { run, scope, landing->actor, origin };

  landing->done = true;
  land_changes(run, scope, landing, false, origin);
  RP_FOR_EACH (i, landing->statuses) {
    const RpNamedValue *status = RP_AT(&run->queue.values, RpNamedValue, i);

    if (rp_landings_state_status(&bearer, status->name))
      continue;
    if (status->number != 0)
      rp_status_give(&bearer, status->name, 1, RP_NONE);
    else
      rp_status_take(&bearer, status->name, INT64_MAX);
  }
  RP_FOR_EACH (i, landing->counts)
    rp_status_state(&bearer, RP_AT(&run->queue.counts, RpStatusCounts, i));
}

/* Only what is certain lands on the dead, and then healing brings them back. */
static void
land(RpRun *run, RpScope *scope, int32_t index, RpHit hit, RpOrigin origin)
{
  const RpLanding *landing = rp_queue_get_landing(run, index);
  RpActor *actor = landing->actor;
  bool is_dead = !rp_actor_get_settled(actor, RP_CHANNEL_ALIVE);

  if (is_dead && !hit.has_hp) {
    hit.has_hp = true;
    hit.hp = rp_health_predict(0, rp_actor_get_settled(actor, RP_CHANNEL_MAX_HP), hit);
  }
  if (!is_dead || landing->is_certain)
    rp_statuses_meet_hit(&(RpBearer){ run, scope, actor, origin }, hit,
                         landing->hits.count > 0 ? index : RP_NONE);
}

static void
land_hits(RpRun *run, RpScope *scope, int32_t index, bool all, RpOrigin origin)
{
  RpLanding *landing = rp_queue_get_landing(run, index);
  int32_t count =
      all ? landing->hits.count : (int32_t)rp_min(landing->hits_done + 1, landing->hits.count);

  while (landing->hits_done < count) {
    RpHit *hit = rp_landing_get_hit(run, landing, landing->hits_done++);

    if (landing->hits_done == landing->hits.count && landing->total.has_hp && !hit->has_hp) {
      hit->has_hp = true;
      hit->hp = landing->total.hp;
    }
    hit->crit |= landing->total.crit;
    *hit = rp_hit_resolve(*hit, rp_actor_get_settled(landing->actor, RP_CHANNEL_HP));
    land(run, scope, index, *hit, origin);
  }
}

/* Rounding the running total, and not each part, makes the parts add up exactly. */
static void
land_share(RpRun *run, RpScope *scope, int32_t index, bool all, RpOrigin origin)
{
  RpLanding *landing = rp_queue_get_landing(run, index);
  RpHit part = landing->total =
      rp_hit_resolve(landing->total, rp_actor_get_settled(landing->actor, RP_CHANNEL_HP));
  int64_t due =
      all ? part.amount
          : rp_scale(part.amount, (int32_t)rp_min(landing->shares_done, landing->n_shares),
                     (int32_t)rp_max(1, landing->n_shares));

  part.amount = due - landing->landed;
  part.has_hp &= all;
  landing->landed = due;
  if (!landing->revived)
    land(run, scope, index, part, origin);
}

/* Of several results for one actor, each waits until the one before it has landed whole. */
void
rp_landings_strike(RpRun *run, RpScope *scope, RpActor *actor, int32_t share, RpOrigin origin)
{
  RpSlice results = rp_queued_find_results(rp_queue_get(run, scope->origin.command), actor);
  bool waits = false;

  RP_FOR_EACH (i, results) {
    RpLanding *landing = rp_queue_get_landing(run, i);
    bool is_last;

    if (landing->actor != actor || landing->done)
      continue;
    is_last = ++landing->blows_done >= landing->n_blows;
    landing->shares_done = rp_clamp((int64_t)landing->shares_done + share, 0, INT32_MAX);
    if (waits)
      continue;
    begin(run, scope, landing, origin);
    if (landing->hits.count > 0)
      land_hits(run, scope, i, is_last, origin);
    else if (share > 0 || is_last)
      land_share(run, scope, i, is_last, origin);
    if (is_last)
      end(run, scope, landing, origin);
    waits = !is_last;
  }
}

void
rp_landings_finish(RpRun *run, RpScope *scope)
{
  RpOrigin origin = scope->origin;
  RpSlice results = rp_queued_find_results(rp_queue_get(run, scope->origin.command), NULL);

  RP_FOR_EACH (i, results) {
    RpLanding *landing = rp_queue_get_landing(run, i);
    bool is_untouched = !landing->begun;

    if (landing->done)
      continue;
    begin(run, scope, landing, origin);
    if (landing->hits.count > 0)
      land_hits(run, scope, i, true, origin);
    else if (is_untouched || landing->landed < landing->total.amount || landing->total.has_hp)
      land_share(run, scope, i, true, origin);
    end(run, scope, landing, origin);
  }
}

int64_t
rp_landings_take_healing(RpRun *run, RpScope *scope, const RpActor *actor, RpOrigin origin)
{
  RpSlice results = rp_queued_find_results(rp_queue_get(run, scope->origin.command), actor);

  RP_FOR_EACH (i, results) {
    RpLanding *landing = rp_queue_get_landing(run, i);
    RpHit total = rp_hit_resolve(landing->total, 0);

    if (landing->actor == actor && !landing->done && !landing->revived &&
        total.kind == RP_HIT_HEAL) {
      begin(run, scope, landing, origin);
      landing->total = total;
      landing->landed = total.amount;
      landing->revived = true;
      return total.has_hp ? total.hp : total.amount;
    }
  }
  return 0;
}
