#include "clock.h"

#include <stdlib.h>

/* A change of pace, starting at @key in the array's own time and at @other in the other. The battle
 * stands for @stopped ticks, then plays @slowed beats at @speed, and then goes on as usual. */
typedef struct {
  int32_t key, other;
  int32_t stopped, slowed, speed;
} Pace;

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
static const Pace *
find_pace(const RpArray *paces, int32_t key)
{
  int32_t index = paces->end - 1;

  if (index >= paces->first && RP_AT(paces, Pace, index)->key > key)
    index = rp_array_find_after(paces, sizeof(Pace), key) - 1;
  return index >= paces->first ? RP_AT(paces, Pace, index) : NULL;
}

/* The pace from the current beat on, to change and put back. */
static Pace
take_pace(RpClock *clock)
{
  const Pace *latest = find_pace(&clock->by_beat, clock->now);
  Pace pace = { clock->now, rp_clock_get_tick(clock, clock->now), .speed = 100 };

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
put_pace(RpClock *clock, Pace pace, RpBudget *budget)
{
  if (!rp_array_make_room(&clock->by_tick, sizeof(Pace), budget) ||
      !rp_array_make_room(&clock->by_beat, sizeof(Pace), budget))
    return;
  *RP_AT(&clock->by_beat, Pace, clock->by_beat.end++) = pace;
  *RP_AT(&clock->by_tick, Pace, clock->by_tick.end++) =
      (Pace){ pace.other, pace.key, pace.stopped, pace.slowed, pace.speed };
}

void
rp_clock_stop(RpClock *clock, int32_t ticks, RpBudget *budget)
{
  Pace pace = take_pace(clock);

  pace.stopped = (int32_t)rp_max(pace.stopped, ticks);
  put_pace(clock, pace, budget);
}

void
rp_clock_slow(RpClock *clock, int32_t speed, int32_t beats, RpBudget *budget)
{
  Pace pace = take_pace(clock);

  pace.slowed = beats;
  pace.speed = speed;
  put_pace(clock, pace, budget);
}

/* The ticks that slow motion adds to the first @beats of @pace. */
static int64_t
count_stretch(const Pace *pace, int32_t beats)
{
  int64_t slowed = rp_min(beats, pace->slowed);

  return slowed == 0 ? 0 : (slowed * 100 + pace->speed - 1) / pace->speed - slowed;
}

int64_t
rp_clock_count_added(const RpClock *clock, int32_t beat)
{
  const Pace *pace = find_pace(&clock->by_beat, beat);

  if (pace == NULL)
    return 0;
  return (int64_t)pace->other - pace->key + (beat > pace->key ? pace->stopped : 0) +
         count_stretch(pace, beat - pace->key);
}

/* How many ticks of @pace have been played by @tick, which leaves out those that it stands for. */
static int64_t
count_played(const Pace *pace, int32_t tick)
{
  return rp_max(0, (int64_t)tick - pace->key - pace->stopped);
}

int32_t
rp_clock_get_beat(const RpClock *clock, int32_t tick)
{
  int32_t bounded = rp_clamp(tick, 0, RP_FOREVER);
  const Pace *pace = find_pace(&clock->by_tick, bounded);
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
  const Pace *pace = find_pace(&clock->by_tick, tick);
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
  int32_t kept = rp_array_find_after(&clock->by_beat, sizeof(Pace), beat) - 1;

  rp_array_forget(&clock->by_beat, sizeof(Pace), kept);
  rp_array_forget(&clock->by_tick, sizeof(Pace), kept);
}
