#include "clock.h"

#include <stdlib.h>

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

/* The last change that starts at or before @key, or NULL. */
static const RpPace *
find_pace(const RpArray *paces, int32_t key)
{
  int32_t index = paces->end - 1;

  if (index >= paces->first && RP_AT(paces, RpPace, index)->key > key)
    index = rp_array_find_after(paces, sizeof(RpPace), key) - 1;
  return index >= paces->first ? RP_AT(paces, RpPace, index) : NULL;
}

/* The pace from the current beat on, to change and put back. */
static RpPace
take_pace(RpClock *clock)
{
  const RpPace *latest = find_pace(&clock->by_beat, clock->now);
  RpPace pace = { clock->now, rp_clock_get_tick(clock, clock->now), .speed = 100 };

  if (latest == NULL)
    return pace;
  pace.slowed = (int32_t)rp_max(0, latest->slowed - (clock->now - latest->key));
  pace.speed = latest->speed;
  if (latest->key == clock->now) {
    pace.stopped = latest->stopped;
    clock->by_beat.end--;
    clock->by_tick.end--;
  }
  return pace;
}

static void
put_pace(RpClock *clock, RpPace pace, RpBudget *budget)
{
  if (!rp_array_make_room(&clock->by_tick, sizeof(RpPace), budget) ||
      !rp_array_make_room(&clock->by_beat, sizeof(RpPace), budget))
    return;
  *RP_AT(&clock->by_beat, RpPace, clock->by_beat.end++) = pace;
  *RP_AT(&clock->by_tick, RpPace, clock->by_tick.end++) =
      (RpPace){ pace.other, pace.key, pace.stopped, pace.slowed, pace.speed };
}

void
rp_clock_stop(RpClock *clock, int32_t ticks, RpBudget *budget)
{
  RpPace pace = take_pace(clock);

  pace.stopped = (int32_t)rp_max(pace.stopped, ticks);
  put_pace(clock, pace, budget);
}

void
rp_clock_slow(RpClock *clock, int32_t speed, int32_t beats, RpBudget *budget)
{
  RpPace pace = take_pace(clock);

  pace.slowed = beats;
  pace.speed = speed;
  put_pace(clock, pace, budget);
}

/* The ticks that slow motion adds to the first @beats of @pace. */
static int64_t
count_stretch(const RpPace *pace, int32_t beats)
{
  int64_t slowed = rp_min(beats, pace->slowed);

  return slowed == 0 ? 0 : (slowed * 100 + pace->speed - 1) / pace->speed - slowed;
}

int64_t
rp_clock_count_added(const RpClock *clock, int32_t beat)
{
  const RpPace *pace = find_pace(&clock->by_beat, beat);

  if (pace == NULL)
    return 0;
  return (int64_t)pace->other - pace->key + (beat > pace->key ? pace->stopped : 0) +
         count_stretch(pace, beat - pace->key);
}

/* How many ticks of @pace have been played by @tick, which leaves out those that it stands for. */
static int64_t
count_played(const RpPace *pace, int32_t tick)
{
  return rp_max(0, (int64_t)tick - pace->key - pace->stopped);
}

int32_t
rp_clock_get_beat(const RpClock *clock, int32_t tick)
{
  int32_t bounded = rp_clamp(tick, 0, RP_FOREVER);
  const RpPace *pace = find_pace(&clock->by_tick, bounded);
  int64_t played, slowly;

  if (pace == NULL)
    return bounded;
  played = count_played(pace, bounded);
  slowly = played * pace->speed / 100;
  return pace->other +
         (int32_t)(slowly < pace->slowed ? slowly : played - count_stretch(pace, pace->slowed));
}

int32_t
rp_clock_get_lag(const RpClock *clock, int32_t tick)
{
  const RpPace *pace = find_pace(&clock->by_tick, tick);
  int64_t hundredths = pace != NULL ? count_played(pace, tick) * pace->speed : 0;

  if (hundredths < 100 || hundredths / 100 >= pace->slowed)
    return 0;
  return (int32_t)rp_max(0, 100 - pace->speed - hundredths % 100);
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
  int32_t kept = rp_array_find_after(&clock->by_beat, sizeof(RpPace), beat) - 1;

  rp_array_forget(&clock->by_beat, sizeof(RpPace), kept);
  rp_array_forget(&clock->by_tick, sizeof(RpPace), kept);
}
