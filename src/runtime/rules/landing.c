#include "landing.h"

#include "health.h"

static RpHit *
get_hit(const RpRun *run, const RpLanding *landing, int32_t index)
{
  return RP_AT(&run->queue.hits, RpHit, landing->hits.first + index);
}

/* Gives a hit that states only the health after it the amount that leads there from @hp. */
static RpHit
resolve(RpHit hit, int64_t hp)
{
  if (hit.kind == RP_HIT_NONE && hit.has_hp) {
    hit.kind = hit.hp > hp ? RP_HIT_HEAL : RP_HIT_HURT;
    hit.amount = hit.hp > hp ? hit.hp - hp : hp - hit.hp;
  }
  return hit;
}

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
    RpSlice *own = &landing->actor->landings;

    landing->is_repeat = rp_slice_has(command->results, own->first);
    if (!landing->is_repeat)
      own->first = i;
    own->count = i + 1 - own->first;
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
      rp_stat_set(run, scope, command->attacker, stat,
                  rp_subtract(rp_scope_read(run, scope, command->attacker, RP_CHANNEL_STATS + stat),
                              cost->number, NULL),
                  scope->origin);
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
      rp_stat_set(run, scope, landing->actor, stat,
                  rp_add(rp_scope_read(run, scope, landing->actor, RP_CHANNEL_STATS + stat),
                         change->number, NULL),
                  origin);
  }
}

static void
begin(RpRun *run, RpScope *scope, RpLanding *landing, RpOrigin origin)
{
  if (!landing->begun)
    land_changes(run, scope, landing, true, origin);
  landing->begun = true;
}

static void
end(RpRun *run, RpScope *scope, RpLanding *landing, RpOrigin origin)
{
  landing->done = true;
  land_changes(run, scope, landing, false, origin);
  RP_FOR_EACH (i, landing->statuses) {
    const RpNamedValue *status = RP_AT(&run->queue.values, RpNamedValue, i);

    rp_status_set(run, scope, landing->actor, status->name, status->number != 0, origin);
  }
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
    rp_health_apply(run, scope, actor, hit, landing->hits.count > 0 ? index : RP_NONE, origin);
}

static void
land_hits(RpRun *run, RpScope *scope, int32_t index, bool all, RpOrigin origin)
{
  RpLanding *landing = rp_queue_get_landing(run, index);
  int32_t count =
      all ? landing->hits.count : (int32_t)rp_min(landing->hits_done + 1, landing->hits.count);

  while (landing->hits_done < count) {
    RpHit *hit = get_hit(run, landing, landing->hits_done++);

    if (landing->hits_done == landing->hits.count && landing->total.has_hp && !hit->has_hp) {
      hit->has_hp = true;
      hit->hp = landing->total.hp;
    }
    hit->crit |= landing->total.crit;
    *hit = resolve(*hit, rp_actor_get_settled(landing->actor, RP_CHANNEL_HP));
    land(run, scope, index, *hit, origin);
  }
}

/* Rounding the running total, and not each part, makes the parts add up exactly. */
static void
land_share(RpRun *run, RpScope *scope, int32_t index, bool all, RpOrigin origin)
{
  RpLanding *landing = rp_queue_get_landing(run, index);
  RpHit part = landing->total =
      resolve(landing->total, rp_actor_get_settled(landing->actor, RP_CHANNEL_HP));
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
    RpHit total = resolve(landing->total, 0);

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

/* The sum of a result's hits of @kind, and in @hp the health that is left once all have landed. A
 * hit that has not landed is taken as far as can be told now. */
static int64_t
add_up(const RpRun *run, const RpLanding *landing, RpHitKind kind, int64_t *hp)
{
  int64_t sum = 0;

  *hp = rp_actor_get_settled(landing->actor, RP_CHANNEL_HP);
  for (int32_t i = 0; i < rp_max(1, landing->hits.count); i++) {
    RpHit hit = resolve(landing->hits.count > 0 ? *get_hit(run, landing, i) : landing->total, *hp);

    if (hit.kind == kind)
      sum = rp_add(sum, hit.amount, NULL);
    hit.amount -= landing->landed;
    if (!landing->done && i >= landing->hits_done)
      *hp = hit.has_hp ? hit.hp : rp_health_predict(*hp, INT64_MAX, hit);
  }
  if (landing->total.has_hp)
    *hp = landing->total.hp;
  return sum;
}

/* Of several hits, the one that landed last says whether it is a miss or a critical hit. */
static const RpHit *
get_current_hit(const RpRun *run, const RpQueued *command, const RpLanding *landing)
{
  int32_t n_landed = command->is_settled ? landing->hits_reached : landing->hits_done;

  return landing->hits.count > 0 ? get_hit(run, landing, (int32_t)rp_max(0, n_landed - 1))
                                 : &landing->total;
}

static int64_t
ask_result(const RpRun *run, const RpQueued *command, const RpLanding *landing, RpAsk ask)
{
  int64_t hp;

  switch (ask) {
  case RP_ASK_MISS:
    return get_current_hit(run, command, landing)->kind == RP_HIT_MISS;
  case RP_ASK_CRIT:
    return get_current_hit(run, command, landing)->crit || landing->total.crit;
  case RP_ASK_KILL:
    if (command->is_settled)
      return landing->n_deaths > 0 || landing->hp_after == 0;
    add_up(run, landing, RP_HIT_NONE, &hp);
    return hp == 0;
  default:
    return add_up(run, landing, ask == RP_ASK_HURT ? RP_HIT_HURT : RP_HIT_HEAL, &hp);
  }
}

int64_t
rp_landings_ask(const RpRun *run, const RpQueued *command, const RpActor *subject, RpAsk ask)
{
  RpSlice results = rp_queued_find_results(command, subject);
  int32_t n_asked = 0;
  int64_t sum = 0;

  if (ask >= RP_ASK_TARGETS)
    return ask == RP_ASK_TARGETS ? command->n_targets
           : ask == RP_ASK_ROUND ? command->round
                                 : command->cmd;
  RP_FOR_EACH (i, results) {
    const RpLanding *landing = rp_queue_get_landing(run, i);

    if (subject != NULL ? landing->actor == subject : landing->is_target) {
      sum = rp_add(sum, ask_result(run, command, landing, ask), NULL);
      n_asked++;
    }
  }
  if (ask == RP_ASK_MISS)
    return sum > 0 && sum == n_asked;
  return ask == RP_ASK_CRIT || ask == RP_ASK_KILL ? sum > 0 : sum;
}
