/* One textured triangle: worked out once, and then filled a band of rows at a time.
 *
 * It covers the pixels whose centers lie inside it, or on its top or left edge, so triangles that
 * share an edge leave no seam and cover nothing twice. */
#pragma once

#include "art/raster/texture.h"
#include "runtime/riposte.h"

G_BEGIN_DECLS

/* How a picture is enlarged. It is always shrunk smoothly. */
typedef enum {
  RP_SAMPLING_SMOOTH,
  RP_SAMPLING_NEAREST,
  RP_SAMPLING_SHARP, /* squares of even size: only the pixel on which two of them meet is mixed */
} RpSampling;

typedef struct {
  RpTexture *texture;
  RpBlend blend;
  RpSampling sampling;
} RpMaterial;

/* Rows of the pixels of lanes.h, which are cairo's too. */
typedef struct {
  guint32 *pixels;
  int width, height;
  int stride;       /* in pixels */
  double zoom;      /* its pixels for each unit of a vertex's place */
  double left, top; /* where the place 0, 0 lies on it */
} RpTarget;

/* A value at the center of pixel 0, 0, and what each pixel to the right and down adds. In 256ths.
 */
typedef struct {
  double start, across, down;
} RpPlane;

/* A side, from its upper end. */
typedef struct {
  double x, y, slope;
} RpSlant;

typedef struct {
  int top, bottom; /* it covers the rows from the first to before the second */
  /* Private */
  int middle; /* the row from which the lower side takes over from the upper */
  RpSlant tall, upper, lower;
  const RpTexels *texels;
  RpBlend blend;
  RpSampling sampling;
  float sharpness; /* pixels for each texel */
  RpPlane u, v;
  /* A pixel is its texel times the factors, plus the texel's alpha times the offsets. Both are red,
   * green, blue and alpha, in 256ths. */
  guint16 factors[4], offsets[4];
} RpTriangle;

/* Returns FALSE if it can cover none of @target, as when a number is not finite. It borrows from
 * the material's texture, and takes its colors from the first vertex. */
gboolean rp_triangle_init(RpTriangle *triangle, const RpVertex *const vertices[3],
                          const RpMaterial *material, const RpTarget *target);

/* Paints its part of the rows from @top to before @bottom. Threads may do so for different rows. */
void rp_triangle_fill(const RpTriangle *triangle, const RpTarget *target, int top, int bottom);

/* The first pixel, from 0 to @limit, whose center is at @place or past it. */
static inline int
rp_find_pixel(double place, int limit)
{
  double past = MIN(MAX(place - 0.5, 0), limit);
  int pixel = (int)past;

  return pixel + (pixel < past);
}

G_END_DECLS
