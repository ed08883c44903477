#include "matrix.h"

float
rp_root(float square)
{
  uint32_t bits;
  float root;

  if (!(square > 0))
    return 0;
  /* Halving the exponent comes within 4%, and each of Newton's steps doubles the digits. */
  memcpy(&bits, &square, sizeof bits);
  bits = (bits >> 1) + 0x1fbd1df5;
  memcpy(&root, &bits, sizeof root);
  for (int i = 0; i < 3; i++)
    root = (root + square / root) / 2;
  return root;
}

float
rp_dot_get_length(RpDot dot)
{
  return rp_root(dot.x * dot.x + dot.y * dot.y);
}

/* For a @slope from 0 to 1, by formula 4.4.49 of Abramowitz and Stegun. */
static float
get_arc_tangent(float slope)
{
  static const float terms[] = { -0.0161657367F, 0.0429096138F, -0.0752896400F, 0.1065626393F,
                                 -0.1420889944F, 0.1999355085F, -0.3333314528F, 1 };
  float sum = 0.0028662257F;

  for (size_t i = 0; i < sizeof terms / sizeof *terms; i++)
    sum = sum * (slope * slope) + terms[i];
  return sum * slope / RP_RADIANS_PER_DEGREE;
}

float
rp_dot_get_angle(RpDot dot)
{
  float across = dot.x < 0 ? -dot.x : dot.x;
  float down = dot.y < 0 ? -dot.y : dot.y;
  float angle = down > across ? 90 - get_arc_tangent(across / down)
                : across > 0  ? get_arc_tangent(down / across)
                              : 0;

  angle = dot.x < 0 ? 180 - angle : angle;
  return dot.y < 0 ? -angle : angle;
}

void
rp_matrix_turn(RpMatrix *matrix, float degrees)
{
  RpDot heading = rp_dot_from_angle(degrees);

  matrix->across = rp_dot_turn(matrix->across, heading);
  matrix->down = rp_dot_turn(matrix->down, heading);
}

RpMatrix
rp_matrix_invert(const RpMatrix *matrix)
{
  float factor = 1 / rp_matrix_get_determinant(matrix);
  RpMatrix inverse = { rp_dot_scale((RpDot){ matrix->down.y, -matrix->across.y }, factor),
                       rp_dot_scale((RpDot){ -matrix->down.x, matrix->across.x }, factor),
                       { 0, 0 } };

  inverse.origin = rp_dot_scale(rp_matrix_apply_axes(&inverse, matrix->origin), -1);
  return inverse;
}
