#include "asking.h"

#include "health.h"

/* The damage that the statuses of a result's actor would absorb of it. */
static int64_t
count_absorption(const RpRun *run, const RpLanding *landing)
{
  const RpProgram *program = run->program;
  int64_t sum = 0;

  if (!program->has_guards || landing->is_certain)
    return 0;
  for (int32_t i = 0; i < program->counts[RP_TABLE_STATUS]; i++)
    sum = rp_add(
        sum, rp_max(0, rp_actor_get_settled_stat(landing->actor, program->statuses[i].absorb_stat)),
        NULL);
  return sum;
}

/* The sum of a result's hits of @kind, and in @hp the health that is left once all have landed. A
 * hit that has not landed is taken as far as can be told now. */
static int64_t
add_up(const RpRun *run, const RpLanding *landing, RpHitKind kind, int64_t *hp)
{
  int64_t sum = 0;

  *hp = rp_actor_get_settled(landing->actor, RP_CHANNEL_HP);
  if (*hp > 0)
    *hp = rp_add(*hp, count_absorption(run, landing), NULL);
  for (int32_t i = 0; i < rp_max(1, landing->hits.count); i++) {
    RpHit hit = rp_hit_resolve(
        landing->hits.count > 0 ? *rp_landing_get_hit(run, landing, i) : landing->total, *hp);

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

  return landing->hits.count > 0
             ? rp_landing_get_hit(run, landing, (int32_t)rp_max(0, n_landed - 1))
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
