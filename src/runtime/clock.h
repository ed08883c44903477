/* The two times of a run.
 *
 * A hit-stop freezes the battle while the game's ticks go on. Everything inside the engine is timed
 * in beats, which are ticks that stand still during a hit-stop, so nothing has to be rescheduled.
 * The public interface speaks only of ticks. */
#pragma once

#include "array.h"

typedef struct {
  int32_t now;     /* in beats */
  RpArray by_beat; /* the hit-stops, keyed both ways */
  RpArray by_tick;
} RpClock;

void rp_clock_reset(RpClock *clock);
void rp_clock_clear(RpClock *clock);

/* Freezes the current beat for @ticks more. Of several hit-stops on one beat, the longest counts.
 */
void rp_clock_stop(RpClock *clock, int32_t ticks, RpBudget *budget);

/* The first tick that shows @beat, as far as the hit-stops so far tell. At most RP_FOREVER. */
int32_t rp_clock_get_tick(const RpClock *clock, int32_t beat);

/* The beat that @tick shows. */
int32_t rp_clock_get_beat(const RpClock *clock, int32_t tick);

/* The first beat, now or later, that begins no earlier than @tick. */
int32_t rp_clock_get_next_beat(const RpClock *clock, int32_t tick);

/* Drops the hit-stops that nothing from @beat on needs. */
void rp_clock_forget(RpClock *clock, int32_t beat);
