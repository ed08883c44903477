/* Works out what filling a triangle needs. */
#include "art/raster/triangle.h"

#include <math.h>

/* Sizes and places that differ by less than this part of a texel count as equal. */
#define SLACK (1.0 / 1024)

typedef struct {
  double x, y; /* in the target's pixels */
  double u, v; /* in the texture's */
} Corner;

/* Two triangles work out a side that they share from the same ends in the same order, and so get
 * the very same numbers. */
static RpSlant
join(const Corner *upper, const Corner *lower)
{
  return (RpSlant){ upper->x, upper->y,
                    lower->y > upper->y ? (lower->x - upper->x) / (lower->y - upper->y) : 0 };
}

static void
put_in_order(const Corner **upper, const Corner **lower)
{
  const Corner *first = *upper;

  if (first->y > (*lower)->y) {
    *upper = *lower;
    *lower = first;
  }
}

/* Returns whether it reaches into @target. */
static gboolean
find_outline(RpTriangle *triangle, const Corner corners[3], const RpTarget *target)
{
  const Corner *top = &corners[0], *middle = &corners[1], *bottom = &corners[2];

  put_in_order(&top, &middle);
  put_in_order(&middle, &bottom);
  put_in_order(&top, &middle);
  triangle->top = rp_find_pixel(top->y, target->height);
  triangle->middle = rp_find_pixel(middle->y, target->height);
  triangle->bottom = rp_find_pixel(bottom->y, target->height);
  triangle->tall = join(top, bottom);
  triangle->upper = join(top, middle);
  triangle->lower = join(middle, bottom);
  return triangle->top < triangle->bottom && MAX(MAX(top->x, middle->x), bottom->x) > 0 &&
         MIN(MIN(top->x, middle->x), bottom->x) < target->width;
}

/* Twice its area, with the sign of the way in which its corners turn. */
static double
measure(const Corner c[3])
{
  return (c[1].x - c[0].x) * (c[2].y - c[0].y) - (c[2].x - c[0].x) * (c[1].y - c[0].y);
}

static RpPlane
fit_plane(const Corner c[3], const double values[3])
{
  double first = (values[1] - values[0]) / measure(c),
         second = (values[2] - values[0]) / measure(c);
  double across = first * (c[2].y - c[0].y) - second * (c[1].y - c[0].y);
  double down = second * (c[1].x - c[0].x) - first * (c[2].x - c[0].x);

  return (RpPlane){ values[0] + (0.5 - c[0].x) * across + (0.5 - c[0].y) * down, across, down };
}

static RpPlane
rescale(RpPlane plane, double factor, double offset)
{
  return (RpPlane){ plane.start * factor + offset, plane.across * factor, plane.down * factor };
}

/* Whether @plane is at the center of a texel on each pixel of @target. */
static gboolean
is_aligned(RpPlane plane, const RpTarget *target)
{
  return fabs(plane.start - floor(plane.start) - 0.5) +
             fabs(plane.across - rint(plane.across)) * target->width +
             fabs(plane.down - rint(plane.down)) * target->height <
         SLACK;
}

static void
map_texture(RpTriangle *triangle, const Corner c[3], const RpMaterial *material,
            const RpTarget *target)
{
  RpPlane u = fit_plane(c, (double[]){ c[0].u, c[1].u, c[2].u });
  RpPlane v = fit_plane(c, (double[]){ c[0].v, c[1].v, c[2].v });
  double across = sqrt(u.across * u.across + v.across * v.across);
  double down = sqrt(u.down * u.down + v.down * v.down);
  /* The smallest size that still has a texel for each pixel, both ways: a squeezed picture is not
   * blurred along its length. */
  int level = 0;

  while (level < RP_TEXTURE_MAX_LEVEL && MIN(across, down) > (2 << level) + SLACK)
    level++;
  triangle->texels = rp_texture_get_level(material->texture, level);
  triangle->sharpness = (float)(1 / MAX(MAX(across, down), SLACK));
  triangle->sampling = material->sampling;
  if (MAX(across, down) > 1 + SLACK)
    triangle->sampling = RP_SAMPLING_SMOOTH;
  else if (is_aligned(u, target) && is_aligned(v, target))
    triangle->sampling = RP_SAMPLING_NEAREST;

  /* From the border's corner; or from the center of that texel, to mix it with the next. */
  double offset = triangle->sampling == RP_SAMPLING_NEAREST ? 256 : 128;

  triangle->u = rescale(u, 256.0 / (1 << level), offset);
  triangle->v = rescale(v, 256.0 / (1 << level), offset);
}

static void
map_colors(RpTriangle *triangle, const RpVertex *vertex)
{
  double alpha = vertex->color[3] * (256 / 255.0), tint = vertex->tint[3] / 255.0;

  for (int i = 0; i < 3; i++) {
    double factor = vertex->color[i] / 255.0 * alpha;

    triangle->offsets[i] = (guint16)lrint(factor * tint * vertex->tint[i] / 255);
    /* Rounding both up must not make a channel overflow. */
    triangle->factors[i] = (guint16)MIN(lrint(factor * (1 - tint)), 256 - triangle->offsets[i]);
  }
  triangle->factors[3] = (guint16)lrint(alpha);
  triangle->offsets[3] = 0;
}

gboolean
rp_triangle_init(RpTriangle *triangle, const RpVertex *const vertices[3],
                 const RpMaterial *material, const RpTarget *target)
{
  RpPoint size = rp_texture_get_size(material->texture);
  Corner corners[3];

  for (int i = 0; i < 3; i++) {
    corners[i] = (Corner){ vertices[i]->x * target->zoom + target->left,
                           vertices[i]->y * target->zoom + target->top,
                           (double)vertices[i]->u * size.x, (double)vertices[i]->v * size.y };
    if (!isfinite(corners[i].x + corners[i].y + corners[i].u + corners[i].v))
      return FALSE;
  }
  if (measure(corners) == 0 || !find_outline(triangle, corners, target))
    return FALSE;

  triangle->blend = material->blend;
  map_texture(triangle, corners, material, target);
  map_colors(triangle, vertices[0]);
  return TRUE;
}
