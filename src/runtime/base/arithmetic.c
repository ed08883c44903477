#include "arithmetic.h"

#include <stddef.h>

static int64_t
saturate(bool upward, bool *overflowed)
{
  if (overflowed != NULL)
    *overflowed = true;
  return upward ? INT64_MAX : INT64_MIN;
}

static uint64_t
magnitude(int64_t value)
{
  return value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
}

int64_t
rp_add(int64_t a, int64_t b, bool *overflowed)
{
  if (b > 0 ? a > INT64_MAX - b : a < INT64_MIN - b)
    return saturate(b > 0, overflowed);
  return a + b;
}

int64_t
rp_subtract(int64_t a, int64_t b, bool *overflowed)
{
  if (b < 0 ? a > INT64_MAX + b : a < INT64_MIN + b)
    return saturate(b < 0, overflowed);
  return a - b;
}

int64_t
rp_multiply(int64_t a, int64_t b, bool *overflowed)
{
  bool positive = (a < 0) == (b < 0);

  /* Dividing is dear, and two numbers of 31 bits always fit. */
  if ((magnitude(a) | magnitude(b)) >> 31 != 0 && a != 0 &&
      magnitude(b) > magnitude(positive ? INT64_MAX : INT64_MIN) / magnitude(a))
    return saturate(positive, overflowed);
  return a * b;
}

int32_t
rp_measure(int32_t dx, int32_t dy)
{
  uint64_t square = magnitude(dx) * magnitude(dx) + magnitude(dy) * magnitude(dy);
  uint64_t root = magnitude(dx) + magnitude(dy);

  /* Newton's method, from a guess that is never too small. */
  while (root * root > square)
    root = (root + square / root) / 2;
  return (int32_t)root;
}

int32_t
rp_bearing(int64_t dx, int64_t dy)
{
  int64_t across = (int64_t)magnitude(dx);
  int64_t down = (int64_t)magnitude(dy);
  /* For z from 0 to 1, here in thousandths, atan z is close to z (45 + 15.64 (1 - z)) degrees. */
  int64_t z = 1000 * rp_min(across, down) / rp_max(1, rp_max(across, down));
  int32_t angle = (int32_t)((z * (4500000 + 1564 * (1000 - z)) + 50000000) / 100000000);

  if (down > across)
    angle = 90 - angle;
  if (dx < 0)
    angle = 180 - angle;
  return dy < 0 ? -angle : angle;
}

/* @length times the sine of an angle from 0 to 359 degrees, by Bhaskara's formula. */
static int32_t
project(int32_t length, int32_t degrees)
{
  int32_t arch = degrees % 180 * (180 - degrees % 180);

  return (int32_t)rp_scale(degrees < 180 ? length : -(int64_t)length, 4 * arch, 40500 - arch);
}

void
rp_turn(int32_t *x, int32_t *y, int64_t degrees)
{
  int32_t angle = (int32_t)((degrees % 360 + 360) % 360);
  int32_t further = (angle + 90) % 360;
  int32_t across = project(*x, further) - project(*y, angle);

  *y = project(*x, angle) + project(*y, further);
  *x = across;
}

/* SplitMix64, which suits seeds that count up. */
static uint64_t
draw(RpDice *dice)
{
  uint64_t bits = dice->state += 0x9e3779b97f4a7c15U;

  return rp_scramble(bits);
}

int64_t
rp_dice_roll(RpDice *dice, int64_t a, int64_t b)
{
  uint64_t low = (uint64_t)rp_min(a, b);
  uint64_t span = (uint64_t)rp_max(a, b) - low;
  uint64_t mask = span | span >> 1;
  uint64_t roll;

  mask |= mask >> 2;
  mask |= mask >> 4;
  mask |= mask >> 8;
  mask |= mask >> 16;
  mask |= mask >> 32;
  /* Rolling again, and not wrapping around, keeps every value equally likely. */
  do
    roll = draw(dice) & mask;
  while (roll > span);
  return (int64_t)(low + roll);
}
