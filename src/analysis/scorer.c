#include "analysis/scorer.h"

#include "analysis/run-problems.h"

#include <math.h>

#define N_RECENT_BLOWS 256

/* A kind of blow, and where the tally counts it. A run's strings are told apart by address. */
typedef struct {
  const char *move;
  int source;
  int victim;
  RpDamage *damage;
} Blow;

struct RpScorer {
  const RpRun *run;
  RpTally *tally;
  int n_actors;
  RpActorView *cast; /* for what never changes: names and sides */
  Blow recent[N_RECENT_BLOWS];
};

RpScorer *
rp_scorer_new(const RpRun *run, RpTally *tally)
{
  RpScorer *scorer = g_new0(RpScorer, 1);

  scorer->run = run;
  scorer->tally = tally;
  scorer->n_actors = rp_run_count_actors(run);
  scorer->cast = g_new(RpActorView, scorer->n_actors);
  for (int i = 0; i < scorer->n_actors; i++)
    rp_run_view_actor(run, i, 0, &scorer->cast[i]);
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
                               N_RECENT_BLOWS];

  if (blow->damage == NULL || blow->move != event->name || blow->source != event->source ||
      blow->victim != event->actor)
    *blow = (Blow){ event->name, event->source, event->actor, look_up_damage(scorer, event) };
  return blow->damage;
}

/* What poison makes its bearer do to itself is the work of whoever gave it. */
static void
count_damage(RpScorer *scorer, const RpEvent *event, gint64 seed)
{
  RpCommandView command;
  RpEvent credited;

  if (event->source == event->actor && rp_run_view_command(scorer->run, event->command, &command) &&
      command.giver != RP_NONE) {
    credited = *event;
    credited.source = (int)command.giver;
    event = &credited;
  }
  rp_damage_add(find_damage(scorer, event), event->amount, (RpRecord){ event->amount, seed });
}

static void
count_events(RpScorer *scorer, RpEnding *ending)
{
  int n_events = rp_run_count_events(scorer->run);

  for (int i = 0; i < n_events; i++) {
    const RpEvent *event = rp_run_get_event(scorer->run, i);

    if (event->kind == RP_EVENT_DAMAGE && event->amount > 0)
      count_damage(scorer, event, ending->seed);
    else if (rp_fault_is_error(event->fault))
      ending->faulty = TRUE;
  }
}

/* A side with any health left has at least 1 percent. */
static int
to_percent(double left, double full)
{
  return left > 0 ? (int)MIN(ceil(RP_MAX_MARGIN * left / full), RP_MAX_MARGIN) : 0;
}

static int
measure_margin(const RpScorer *scorer)
{
  double left[] = { [RP_SIDE_LEFT] = 0, [RP_SIDE_RIGHT] = 0 };
  double full[] = { [RP_SIDE_LEFT] = 0, [RP_SIDE_RIGHT] = 0 };

  for (int i = 0; i < scorer->n_actors; i++) {
    RpHealthView health;

    rp_run_view_health(scorer->run, i, RP_FOREVER, &health);
    if (health.present || !health.alive) {
      left[scorer->cast[i].side] += (double)health.hp;
      full[scorer->cast[i].side] += (double)health.max_hp;
    }
  }
  return to_percent(left[RP_SIDE_LEFT], full[RP_SIDE_LEFT]) -
         to_percent(left[RP_SIDE_RIGHT], full[RP_SIDE_RIGHT]);
}

void
rp_scorer_count_run(RpScorer *scorer)
{
  const RpRun *run = scorer->run;
  RpEnding ending = { rp_run_get_seed(run), rp_run_get_outcome(run), rp_run_get_ticks(run),
                      measure_margin(scorer) };

  count_events(scorer, &ending);
  rp_tally_add_ending(scorer->tally, &ending);
}
