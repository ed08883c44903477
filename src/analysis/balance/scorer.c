#include "analysis/balance/scorer.h"

#include "analysis/run-problems.h"

#include <math.h>

#define N_RECENT 256

/* A kind of blow, and where the tally counts it. A run's strings are told apart by address. */
typedef struct {
  const char *move;
  int source;
  int victim;
  RpDamage *damage;
} Blow;

/* Likewise for a move or status of an actor. */
typedef struct {
  const char *name;
  int actor;
  RpBin *times;
} Use;

struct RpScorer {
  const RpRun *run;
  RpTally *tally;
  int n_actors;
  RpActorView *cast; /* for what never changes: names and sides */
  Blow recent[N_RECENT];
  Use recent_uses[RP_N_USE_KINDS][N_RECENT];
};

/* Commands add actors, and the same ones in every run. */
static void
meet_actors(RpScorer *scorer)
{
  int count = rp_run_count_actors(scorer->run);

  if (count > scorer->n_actors)
    scorer->cast = g_renew(RpActorView, scorer->cast, count);
  for (; scorer->n_actors < count; scorer->n_actors++) {
    RpActorView *actor = &scorer->cast[scorer->n_actors];

    rp_run_view_actor(scorer->run, scorer->n_actors, 0, actor);
    rp_tally_get_actor(scorer->tally, scorer->n_actors, actor->name, actor->side);
  }
}

RpScorer *
rp_scorer_new(const RpRun *run, RpTally *tally)
{
  RpScorer *scorer = g_new0(RpScorer, 1);

  scorer->run = run;
  scorer->tally = tally;
  meet_actors(scorer);
  return scorer;
}

void
rp_scorer_free(RpScorer *scorer)
{
  g_free(scorer->cast);
  g_free(scorer);
}

static RpDamage *
look_up_damage(const RpScorer *scorer, const RpEvent *event)
{
  RpDamage key = {
    .character = (char *)"",
    .move = (char *)(event->name != NULL ? event->name : ""),
    .side = scorer->cast[event->actor].side == RP_SIDE_LEFT ? RP_SIDE_RIGHT : RP_SIDE_LEFT,
    .to_self = event->source == event->actor,
  };

  if (event->source != RP_NONE) {
    const RpActorView *source = &scorer->cast[event->source];

    key.character = (char *)(source->character != NULL ? source->character : source->name);
    key.side = source->side;
  }
  return rp_tally_get_damage(scorer->tally, &key);
}

/* The same few blows come again and again, and hashing their names would cost as much as a duel. */
static RpDamage *
find_damage(RpScorer *scorer, const RpEvent *event)
{
  Blow *blow = &scorer->recent[(GPOINTER_TO_SIZE(event->name) + (gsize)event->source * 37 +
                                (gsize)event->actor * 101) %
                               N_RECENT];

  if (blow->damage == NULL || blow->move != event->name || blow->source != event->source ||
      blow->victim != event->actor)
    *blow = (Blow){ event->name, event->source, event->actor, look_up_damage(scorer, event) };
  return blow->damage;
}

static void
add_to_actor(RpScorer *scorer, int index, RpFigure figure, RpBin amount)
{
  RpActorTally *actor = scorer->tally->actors->pdata[index];

  rp_bin_merge(&actor->figures[figure], amount);
}

static void
count_use(RpScorer *scorer, RpUseKind kind, int actor, const char *name, gint64 seed)
{
  Use *use = &scorer->recent_uses[kind][(GPOINTER_TO_SIZE(name) + (gsize)actor * 37) % N_RECENT];

  if (use->name != name || use->actor != actor)
    *use = (Use){ name, actor,
                  rp_actor_tally_get_usage(scorer->tally->actors->pdata[actor], kind, name) };
  rp_bin_merge(use->times, (RpBin){ 1, seed });
}

/* What poison makes its bearer do to itself is the work of whoever gave it. */
static void
count_hit(RpScorer *scorer, const RpEvent *event, gint64 seed)
{
  const RpBin amount = { event->amount, seed };
  RpCommandView command;
  RpEvent credited;

  if (event->source == event->actor && rp_run_view_command(scorer->run, event->command, &command) &&
      command.giver != RP_NONE) {
    credited = *event;
    credited.source = (int)command.giver;
    event = &credited;
  }
  if (event->kind == RP_EVENT_HEAL) {
    if (event->source != RP_NONE)
      add_to_actor(scorer, event->source, RP_FIGURE_HEALING, amount);
    return;
  }
  rp_damage_add(find_damage(scorer, event), event->amount, (RpRecord){ event->amount, seed });
  add_to_actor(scorer, event->actor, RP_FIGURE_TAKEN, amount);
  if (event->source != RP_NONE && event->source != event->actor)
    add_to_actor(scorer, event->source, RP_FIGURE_DEALT, amount);
}

static void
count_events(RpScorer *scorer, RpEnding *ending)
{
  int n_events = rp_run_count_events(scorer->run);

  for (int i = 0; i < n_events; i++) {
    const RpEvent *event = rp_run_get_event(scorer->run, i);

    if ((event->kind == RP_EVENT_DAMAGE || event->kind == RP_EVENT_HEAL) && event->amount > 0)
      count_hit(scorer, event, ending->seed);
    else if (event->kind == RP_EVENT_STATUS && event->amount > 0)
      count_use(scorer, RP_USE_STATUS, event->actor, event->name, ending->seed);
    else if (rp_fault_is_error(event->fault))
      ending->faulty = TRUE;
  }
}

/* A move that a status makes its bearer play is none of the bearer's doing, and nor is a signal. */
static void
count_moves(RpScorer *scorer, gint64 seed)
{
  RpCommandView command;

  for (int i = 0; rp_run_view_command(scorer->run, i, &command); i++) {
    if (command.attacker != RP_NONE && command.giver == RP_NONE && command.move != NULL &&
        !command.skipped && command.start != RP_FOREVER && !g_str_equal(command.move, "signal"))
      count_use(scorer, RP_USE_MOVE, command.attacker, command.move, seed);
  }
}

/* A side with any health left has at least 1 percent. */
static int
to_percent(double left, double full)
{
  return left > 0 ? (int)MIN(ceil(RP_MAX_MARGIN * left / full), RP_MAX_MARGIN) : 0;
}

/* Counts who is alive, and notes the margin. */
static void
count_health(RpScorer *scorer, RpEnding *ending)
{
  double left[] = { [RP_SIDE_LEFT] = 0, [RP_SIDE_RIGHT] = 0 };
  double full[] = { [RP_SIDE_LEFT] = 0, [RP_SIDE_RIGHT] = 0 };

  for (int i = 0; i < scorer->n_actors; i++) {
    RpHealthView health;

    rp_run_view_health(scorer->run, i, RP_FOREVER, &health);
    add_to_actor(scorer, i, RP_FIGURE_SURVIVED, (RpBin){ health.alive, ending->seed });
    if (health.present || !health.alive) {
      left[scorer->cast[i].side] += (double)health.hp;
      full[scorer->cast[i].side] += (double)health.max_hp;
    }
  }
  ending->margin = to_percent(left[RP_SIDE_LEFT], full[RP_SIDE_LEFT]) -
                   to_percent(left[RP_SIDE_RIGHT], full[RP_SIDE_RIGHT]);
}

RpEnding
rp_scorer_count_run(RpScorer *scorer)
{
  const RpRun *run = scorer->run;
  RpEnding ending = { rp_run_get_seed(run), rp_run_get_outcome(run), rp_run_get_ticks(run) };
  RpTurnView turn;

  meet_actors(scorer);
  rp_run_view_turn(run, ending.ticks, &turn);
  ending.rounds = turn.round;
  count_health(scorer, &ending);
  count_events(scorer, &ending);
  count_moves(scorer, ending.seed);
  rp_tally_add_ending(scorer->tally, &ending);
  return ending;
}
