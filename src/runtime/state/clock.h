/* The two times of a run.
 *
 * A hit-stop freezes the battle while the game's ticks go on. Everything inside the engine is timed
 * in beats, which are ticks that stand still during a hit-stop, so nothing has to be rescheduled.
 * The public interface speaks only of ticks. */
#pragma once

#include "../base/arithmetic.h"
#include "../base/array.h"
#include "../riposte.h"

typedef struct {
  int32_t now;     /* in beats */
  RpArray by_beat; /* the hit-stops, keyed both ways */
  RpArray by_tick;
} RpClock;

void rp_clock_reset(RpClock *clock);
void rp_clock_clear(RpClock *clock);

/* Freezes the current beat for @ticks more. Of several hit-stops on one beat, the longest
 * counts. */
void rp_clock_stop(RpClock *clock, int32_t ticks, RpBudget *budget);

/* How many ticks the hit-stops before @beat have taken. */
int32_t rp_clock_count_stopped(const RpClock *clock, int32_t beat);

/* The first tick that shows @beat, as far as the hit-stops so far tell. At most RP_FOREVER. */
static inline int32_t
rp_clock_get_tick(const RpClock *clock, int32_t beat)
{
  int64_t stopped = clock->by_beat.end > 0 ? rp_clock_count_stopped(clock, beat) : 0;

  return (int32_t)rp_min(beat + stopped, RP_FOREVER);
}

/* The beat that @tick shows. */
int32_t rp_clock_get_beat(const RpClock *clock, int32_t tick);

/* The first beat, now or later, that begins no earlier than @tick. */
int32_t rp_clock_get_next_beat(const RpClock *clock, int32_t tick);

/* Drops the hit-stops that nothing from @beat on needs. */
void rp_clock_forget(RpClock *clock, int32_t beat);
