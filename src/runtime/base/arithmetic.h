/* Whole-number arithmetic that gives the same answer on every platform. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

static inline int64_t
rp_min(int64_t a, int64_t b)
{
  return a < b ? a : b;
}

static inline int64_t
rp_max(int64_t a, int64_t b)
{
  return a > b ? a : b;
}

static inline int32_t
rp_clamp(int64_t value, int32_t low, int32_t high)
{
  return (int32_t)rp_max(low, rp_min(value, high));
}

static inline int32_t
rp_sign(int64_t value)
{
  return (value > 0) - (value < 0);
}

/* @value * @part / @whole to the nearest whole number, halves away from zero. The whole is
 * positive, and the part at most about as large. */
static inline int64_t
rp_scale(int64_t value, int32_t part, int32_t whole)
{
  int64_t rest = value % whole * part;

  return value / whole * part + (rest + rp_sign(rest) * (whole / 2)) / whole;
}

/* These saturate, and then set @overflowed unless it is NULL. */
int64_t rp_add(int64_t a, int64_t b, bool *overflowed);
int64_t rp_subtract(int64_t a, int64_t b, bool *overflowed);
int64_t rp_multiply(int64_t a, int64_t b, bool *overflowed);

/* These wrap around instead. */
static inline int64_t
rp_add_wrapping(int64_t a, int64_t b)
{
  return (int64_t)((uint64_t)a + (uint64_t)b);
}

static inline int64_t
rp_subtract_wrapping(int64_t a, int64_t b)
{
  return (int64_t)((uint64_t)a - (uint64_t)b);
}

/* The length of a vector, rounded down. */
int32_t rp_measure(int32_t dx, int32_t dy);

/* The angle of a vector in degrees, clockwise from the right, to within one degree. */
int32_t rp_bearing(int64_t dx, int64_t dy);

/* Bits that look random, and differ wholly for the next number. Looks use this in place of dice. */
static inline uint64_t
rp_scramble(uint64_t bits)
{
  bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9U;
  bits = (bits ^ bits >> 27) * 0x94d049bb133111ebU;
  return bits ^ bits >> 31;
}

/* Turns a vector clockwise, to within a five-hundredth of its length. */
void rp_turn(int32_t *x, int32_t *y, int64_t degrees);

/* A stream of random numbers. */
typedef struct {
  uint64_t state;
} RpDice;

/* A uniform number from @a to @b, both included, whichever is the larger. */
int64_t rp_dice_roll(RpDice *dice, int64_t a, int64_t b);

/* Whether what has this chance happens. No dice are rolled for a certainty. */
static inline bool
rp_dice_roll_chance(RpDice *dice, int64_t percent)
{
  return percent >= 100 || (percent > 0 && rp_dice_roll(dice, 1, 100) <= percent);
}
