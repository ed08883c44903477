/* Boxes and transforms in floating point. They use only the four operations that every platform
 * rounds alike, so a draw list is the same everywhere. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "../base/unfused.h"

typedef struct {
  double x, y;
} RpVector;

typedef struct {
  double x, y, width, height;
} RpBox;

/* Takes a point (x, y) to origin + x * across + y * down. */
typedef struct {
  RpVector origin, across, down;
} RpTransform;

static inline double
rp_lesser(double a, double b)
{
  return a < b ? a : b;
}

static inline double
rp_greater(double a, double b)
{
  return a > b ? a : b;
}

static inline double
rp_magnitude(double value)
{
  return value < 0 ? -value : value;
}

/* The nearest whole number, with halves upward. A huge value is left as it is. */
static inline double
rp_round(double value)
{
  double raised = value + 0.5;
  double cut = rp_magnitude(value) < 1e15 ? (double)(int64_t)raised : value;

  return cut > raised ? cut - 1 : cut;
}

/* The sine of an angle in degrees, to within a millionth, and exact at right angles. */
static inline double
rp_sine(double degrees)
{
  double halves = rp_round(degrees / 180);
  double rest = degrees - 180 * halves;
  double x = rest * (3.14159265358979 / 180);
  double sum = 1;

  for (int n = 10; n > 0; n -= 2)
    sum = 1 - sum * x * x / (n * (n + 1));
  sum = rp_magnitude(rest) == 90 ? rest / 90 : sum * x;
  return rp_round(halves / 2) * 2 == halves ? sum : -sum;
}

static inline RpVector
rp_transform_apply(const RpTransform *transform, double x, double y)
{
  return (RpVector){ transform->origin.x + x * transform->across.x + y * transform->down.x,
                     transform->origin.y + x * transform->across.y + y * transform->down.y };
}

/* The transform that undoes @inner, and then does @outer. If @inner flattens all, so does this. */
static inline RpTransform
rp_transform_divide(const RpTransform *outer, const RpTransform *inner)
{
  double area = inner->across.x * inner->down.y - inner->across.y * inner->down.x;
  double factor = area != 0 ? 1 / area : 0;
  RpTransform axes = { { 0, 0 }, outer->across, outer->down };
  RpTransform result = {
    outer->origin, rp_transform_apply(&axes, inner->down.y * factor, -inner->across.y * factor),
    rp_transform_apply(&axes, -inner->down.x * factor, inner->across.x * factor)
  };

  result.origin = rp_transform_apply(&result, -inner->origin.x, -inner->origin.y);
  return result;
}

/* These act in the transform's own units, as cairo's do. */

static inline void
rp_transform_move(RpTransform *transform, double x, double y)
{
  transform->origin = rp_transform_apply(transform, x, y);
}

static inline void
rp_transform_scale(RpTransform *transform, double x, double y)
{
  transform->across = (RpVector){ transform->across.x * x, transform->across.y * x };
  transform->down = (RpVector){ transform->down.x * y, transform->down.y * y };
}

/* Turns the x axis to @heading, whose length is 1. */
static inline void
rp_transform_aim(RpTransform *transform, RpVector heading)
{
  RpTransform axes = { { 0, 0 }, transform->across, transform->down };

  transform->across = rp_transform_apply(&axes, heading.x, heading.y);
  transform->down = rp_transform_apply(&axes, -heading.y, heading.x);
}

/* Clockwise. */
static inline void
rp_transform_turn(RpTransform *transform, double degrees)
{
  if (degrees != 0)
    rp_transform_aim(transform, (RpVector){ rp_sine(degrees + 90), rp_sine(degrees) });
}
