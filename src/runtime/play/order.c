#include "order.h"

#include <stdlib.h>

#include "../state/roster.h"

/* Any constant keeps the lots apart from the other dice. */
#define LOT_DICE_KEY UINT64_C(0x6c6f747300000000)
static int
compare_places(const void *a, const void *b)
{
  const RpTurnPlace *one = a;
  const RpTurnPlace *other = b;

  if (one->rank != other->rank)
    return one->rank < other->rank ? 1 : -1;
  return (one->lot > other->lot) - (one->lot < other->lot);
}

static int64_t
get_speed(const RpActor *actor)
{
  return rp_actor_get_latest(actor, RP_CHANNEL_STATS + RP_STAT_SPEED);
}

/* Every round draws the same lots, so that equals keep their order through a battle. */
static void
line_up(RpRun *run, RpArray *places)
{
  RpDice lots = { (uint64_t)run->seed ^ LOT_DICE_KEY };
  RpOrder order = run->battle->order;

  rp_array_reset(places);
  for (int32_t i = 0; i < run->actors.end; i++) {
    RpActor *actor = rp_run_get_actors(run)[i];
    bool by_side = order == RP_ORDER_SIDES;
    int64_t rank = by_side ? actor->side == RP_SIDE_LEFT : get_speed(actor);
    int64_t lot;

    /* Whether the run still remembers one that has left must make no difference. */
    if (actor->has_left)
      continue;
    lot = (by_side ? 0 : rp_dice_roll(&lots, 0, INT32_MAX) * RP_MAX_ACTORS) + i;
    if (order == RP_ORDER_GAUGE || rp_actor_is_fighting(actor, run->clock.now))
      (void)RP_APPEND(places, &run->budget, RpTurnPlace, rank, lot, actor);
  }
  if (places->end > 0)
    qsort(places->items, places->end, sizeof(RpTurnPlace), compare_places);
}

/* ---- Gauges ---- */

/* Gives each place the speed that its actor has now. Returns the lowest above 0, or 0. */
static int64_t
update_speeds(const RpRun *run, RpArray *places)
{
  int64_t lowest = 0;

  for (int32_t i = 0; i < places->end; i++) {
    RpTurnPlace *place = RP_AT(places, RpTurnPlace, i);
    bool fights = rp_actor_is_fighting(place->actor, run->clock.now);

    place->rank = fights ? rp_clamp(get_speed(place->actor), 0, RP_MAX_GAUGE_SPEED) : 0;
    place->gauge = fights ? place->gauge : 0;
    if (place->rank > 0 && (lowest == 0 || place->rank < lowest))
      lowest = place->rank;
  }
  return lowest;
}

static int64_t
get_time_to_fill(int64_t gauge, int64_t speed)
{
  return gauge < RP_FULL_GAUGE ? (RP_FULL_GAUGE - gauge + speed - 1) / speed : 0;
}

/* Fills the gauges until one is full, or else for all of @time_left. Returns the actor of the full
 * one, or NULL. */
static RpActor *
fill_gauges(RpArray *places, int64_t *time_left)
{
  RpTurnPlace *first = NULL;
  int64_t time = *time_left;

  for (int32_t i = 0; i < places->end; i++) {
    RpTurnPlace *place = RP_AT(places, RpTurnPlace, i);
    int64_t wait = place->rank > 0 ? get_time_to_fill(place->gauge, place->rank) : INT64_MAX;

    if (wait < time || (wait == time && (first == NULL || compare_places(place, first) < 0))) {
      first = place;
      time = wait;
    }
  }
  for (int32_t i = 0; i < places->end; i++)
    RP_AT(places, RpTurnPlace, i)->gauge += RP_AT(places, RpTurnPlace, i)->rank * time;
  *time_left -= time;
  if (first == NULL)
    return NULL;
  first->gauge -= RP_FULL_GAUGE;
  return first->actor;
}

/* ---- Rounds ---- */

void
rp_order_begin_round(RpRun *run)
{
  RpTurns *turns = &run->turns;
  int64_t slowest;

  turns->n_acted = 0;
  if (run->battle->order != RP_ORDER_GAUGE || turns->places.end == 0)
    line_up(run, &turns->places);
  if (run->battle->order != RP_ORDER_GAUGE)
    return;
  slowest = update_speeds(run, &turns->places);
  turns->time_left = slowest > 0 ? get_time_to_fill(0, slowest) : 0;
}

RpActor *
rp_order_take_next(RpRun *run)
{
  RpTurns *turns = &run->turns;

  if (run->battle->order == RP_ORDER_GAUGE) {
    update_speeds(run, &turns->places);
    return fill_gauges(&turns->places, &turns->time_left);
  }
  while (turns->n_acted < turns->places.end) {
    RpActor *actor = RP_AT(&turns->places, RpTurnPlace, turns->n_acted++)->actor;

    if (rp_actor_is_fighting(actor, run->clock.now))
      return actor;
  }
  return NULL;
}

/* ---- Looking ahead ---- */

static void
foresee_gauges(RpRun *run, RpTurnMark *mark, int32_t count)
{
  RpArray *copy = &run->turns.places_ahead;

  rp_array_reset(copy);
  for (int32_t i = 0; i < run->turns.places.end; i++) {
    if (rp_array_make_room(copy, sizeof(RpTurnPlace), &run->budget))
      *RP_AT(copy, RpTurnPlace, copy->end++) = *RP_AT(&run->turns.places, RpTurnPlace, i);
  }
  if (update_speeds(run, copy) == 0)
    return;
  while (mark->n_order < count)
    mark->order[mark->n_order++] =
        rp_actor_get_index(fill_gauges(copy, &(int64_t){ RP_FULL_GAUGE }));
}

static void
add_fighters(const RpRun *run, RpTurnMark *mark, int32_t count, const RpArray *places,
             int32_t first)
{
  for (int32_t i = first; i < places->end && mark->n_order < count; i++) {
    const RpActor *actor = RP_AT(places, RpTurnPlace, i)->actor;

    if (rp_actor_is_fighting(actor, run->clock.now))
      mark->order[mark->n_order++] = actor->index;
  }
}

void
rp_order_foresee(RpRun *run, RpTurnMark *mark)
{
  RpTurns *turns = &run->turns;
  int32_t count = (int32_t)rp_min(RP_MAX_TURN_ORDER, rp_roster_count(run, RP_SIDE_LEFT) +
                                                         rp_roster_count(run, RP_SIDE_RIGHT));

  mark->order[0] = turns->actor->index;
  mark->n_order = 1;
  if (run->battle->order == RP_ORDER_GAUGE) {
    foresee_gauges(run, mark, count);
    return;
  }
  add_fighters(run, mark, count, &turns->places, turns->n_acted);
  if (mark->n_order < count) {
    line_up(run, &turns->places_ahead);
    add_fighters(run, mark, count, &turns->places_ahead, 0);
  }
}
