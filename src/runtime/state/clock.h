/* The two times of a run.
 *
 * A hit-stop freezes the battle while the game's ticks go on, and slow motion spreads it over more
 * of them. Everything inside the engine is timed in beats, which are ticks that stand still in the
 * one and stretch in the other, so nothing has to be rescheduled. The public interface speaks only
 * of ticks. */
#pragma once

#include "../base/arithmetic.h"
#include "../base/array.h"
#include "../riposte.h"

/* A change of pace, starting at @key in the array's own time and at @other in the other. The battle
 * stands for @stopped ticks, then plays @slowed beats at @speed, and then goes on as usual. */
typedef struct {
  int32_t key, other;
  int32_t stopped, slowed, speed;
} RpPace;

typedef struct {
  int32_t now;     /* in beats */
  RpArray by_beat; /* the changes of pace, keyed both ways */
  RpArray by_tick;
} RpClock;

void rp_clock_reset(RpClock *clock);
void rp_clock_clear(RpClock *clock);

/* Freezes the current beat for @ticks more. Of several hit-stops on one beat, the longest
 * counts. */
void rp_clock_stop(RpClock *clock, int32_t ticks, RpBudget *budget);

/* Plays the next @beats at @speed, from 1 to 100 percent, in place of any earlier slow motion. */
void rp_clock_slow(RpClock *clock, int32_t speed, int32_t beats, RpBudget *budget);

/* How many ticks hit-stops and slow motion have added before @beat. */
int64_t rp_clock_count_added(const RpClock *clock, int32_t beat);

/* The first tick that shows @beat, as far as the steps so far tell. At most RP_FOREVER. */
static inline int32_t
rp_clock_get_tick(const RpClock *clock, int32_t beat)
{
  int64_t added = clock->by_beat.end > 0 ? rp_clock_count_added(clock, beat) : 0;

  return (int32_t)rp_min(beat + added, RP_FOREVER);
}

/* The beat that @tick shows. */
int32_t rp_clock_get_beat(const RpClock *clock, int32_t tick);

/* How many percent of a beat the picture at @tick keeps behind its beat, so that slow motion moves
 * on every tick. It is 0 at the usual speed, and on the beat of a hit-stop. */
int32_t rp_clock_get_lag(const RpClock *clock, int32_t tick);

/* The first beat, now or later, that begins no earlier than @tick. */
int32_t rp_clock_get_next_beat(const RpClock *clock, int32_t tick);

/* Drops the changes of pace that nothing from @beat on needs. */
void rp_clock_forget(RpClock *clock, int32_t beat);
