/* The points and affine maps of skeletons. Like a draw list's geometry, they use only the four
 * operations that every platform rounds alike. Angles are in degrees, clockwise. */
#pragma once

#include <stdint.h>
#include <string.h>

#include "../base/unfused.h"

typedef struct {
  float x, y;
} RpDot;

/* Takes a point (x, y) to origin + x * across + y * down. */
typedef struct {
  RpDot across, down, origin;
} RpMatrix;

/* Adding this leaves a float no bits for a fraction, and the whole number in its lowest ones. */
#define RP_FLOAT_ROUNDER 12582912.0F
#define RP_RADIANS_PER_DEGREE 0.0174532925F

static inline RpDot
rp_dot_add(RpDot a, RpDot b)
{
  return (RpDot){ a.x + b.x, a.y + b.y };
}

static inline RpDot
rp_dot_subtract(RpDot a, RpDot b)
{
  return (RpDot){ a.x - b.x, a.y - b.y };
}

static inline RpDot
rp_dot_scale(RpDot dot, float factor)
{
  return (RpDot){ dot.x * factor, dot.y * factor };
}

/* Turns @dot by the angle of @heading, whose length is 1. */
static inline RpDot
rp_dot_turn(RpDot dot, RpDot heading)
{
  return (RpDot){ dot.x * heading.x - dot.y * heading.y, dot.x * heading.y + dot.y * heading.x };
}

/* The vector of length 1 at an angle. It is exact at right angles. */
static inline RpDot
rp_dot_from_angle(float degrees)
{
  static const RpDot quarters[] = { { 1, 0 }, { 0, 1 }, { -1, 0 }, { 0, -1 } };
  float shifted = degrees * (1.0F / 90) + RP_FLOAT_ROUNDER;
  float x = (degrees - (shifted - RP_FLOAT_ROUNDER) * 90) * RP_RADIANS_PER_DEGREE;
  float square = x * x;
  RpDot rest = { 1 + square * (-0.4999989478F + square * (0.0416562946F - square * 0.0013597823F)),
                 x + x * square *
                         (-0.1666665067F + square * (0.0083319787F - square * 0.0001949564F)) };
  uint32_t bits;

  memcpy(&bits, &shifted, sizeof bits);
  return rp_dot_turn(rest, quarters[bits % 4]);
}

/* The same turn, within half a turn of 0. */
static inline float
rp_angle_wrap(float degrees)
{
  float shifted = degrees * (1.0F / 360) + RP_FLOAT_ROUNDER;

  return degrees - (shifted - RP_FLOAT_ROUNDER) * 360;
}

/* The square root; 0 for a negative number. */
float rp_root(float square);
float rp_dot_get_length(RpDot dot);
/* From -180 to 180, and 0 for a vector of no length. */
float rp_dot_get_angle(RpDot dot);

/* Where @matrix takes a direction, which has no place. */
static inline RpDot
rp_matrix_apply_axes(const RpMatrix *matrix, RpDot dot)
{
  return rp_dot_add(rp_dot_scale(matrix->across, dot.x), rp_dot_scale(matrix->down, dot.y));
}

static inline RpDot
rp_matrix_apply(const RpMatrix *matrix, RpDot dot)
{
  return rp_dot_add(rp_matrix_apply_axes(matrix, dot), matrix->origin);
}

/* The map that does @inner, and then @outer. */
static inline RpMatrix
rp_matrix_multiply(const RpMatrix *outer, const RpMatrix *inner)
{
  return (RpMatrix){ rp_matrix_apply_axes(outer, inner->across),
                     rp_matrix_apply_axes(outer, inner->down),
                     rp_matrix_apply(outer, inner->origin) };
}

/* How it changes areas, which is negative if it mirrors. */
static inline float
rp_matrix_get_determinant(const RpMatrix *matrix)
{
  return matrix->across.x * matrix->down.y - matrix->across.y * matrix->down.x;
}

/* Turns the axes about the origin. */
void rp_matrix_turn(RpMatrix *matrix, float degrees);
/* The map that undoes @matrix. Its determinant is not 0. */
RpMatrix rp_matrix_invert(const RpMatrix *matrix);
