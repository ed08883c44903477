#include "clock.h"

#include <stdlib.h>

/* A hit-stop, starting at @key in the array's own time and at @other in the other. */
typedef struct {
  int32_t key, other;
  int32_t length;
} Stop;

void
rp_clock_reset(RpClock *clock)
{
  clock->now = 0;
  rp_array_reset(&clock->by_beat);
  rp_array_reset(&clock->by_tick);
}

void
rp_clock_clear(RpClock *clock)
{
  free(clock->by_beat.items);
  free(clock->by_tick.items);
}

/* The last hit-stop that starts at or before @key, or NULL. */
static const Stop *
find_stop(const RpArray *stops, int32_t key)
{
  int32_t index = stops->end - 1;

  if (index >= stops->first && RP_AT(stops, Stop, index)->key > key)
    index = rp_array_find_after(stops, sizeof(Stop), key) - 1;
  return index >= stops->first ? RP_AT(stops, Stop, index) : NULL;
}

void
rp_clock_stop(RpClock *clock, int32_t ticks, RpBudget *budget)
{
  const Stop *latest = find_stop(&clock->by_beat, clock->now);
  int32_t tick = rp_clock_get_tick(clock, clock->now);

  if (latest != NULL && latest->key == clock->now) {
    ticks = (int32_t)rp_max(ticks, latest->length);
    clock->by_beat.end--;
    clock->by_tick.end--;
  }
  if (rp_array_make_room(&clock->by_tick, sizeof(Stop), budget) &&
      RP_APPEND(&clock->by_beat, budget, Stop, clock->now, tick, ticks))
    *RP_AT(&clock->by_tick, Stop, clock->by_tick.end++) = (Stop){ tick, clock->now, ticks };
}

int32_t
rp_clock_count_stopped(const RpClock *clock, int32_t beat)
{
  const Stop *stop = find_stop(&clock->by_beat, beat);

  return stop != NULL ? stop->other - stop->key + (beat > stop->key ? stop->length : 0) : 0;
}

int32_t
rp_clock_get_beat(const RpClock *clock, int32_t tick)
{
  int32_t bounded = rp_clamp(tick, 0, RP_FOREVER);
  const Stop *stop = find_stop(&clock->by_tick, bounded);

  return stop != NULL ? stop->other + (int32_t)rp_max(0, bounded - stop->key - stop->length)
                      : bounded;
}

int32_t
rp_clock_get_next_beat(const RpClock *clock, int32_t tick)
{
  int32_t beat = rp_clock_get_beat(clock, tick);

  return (int32_t)rp_max(clock->now, beat + (rp_clock_get_tick(clock, beat) < tick));
}

void
rp_clock_forget(RpClock *clock, int32_t beat)
{
  int32_t kept = rp_array_find_after(&clock->by_beat, sizeof(Stop), beat) - 1;

  rp_array_forget(&clock->by_beat, sizeof(Stop), kept);
  rp_array_forget(&clock->by_tick, sizeof(Stop), kept);
}
