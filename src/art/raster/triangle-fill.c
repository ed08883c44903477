/* Fills a triangle. Its pixels are lined up in a strip, without gaps, and each stage is a short
 * loop over the whole strip: locate the texels, sample, shade, and blend. A processor overlaps the
 * turns of short loops far better than those of one long loop, and small triangles waste no lanes.
 */
#include <string.h>

#include "art/raster/lanes.h"
#include "art/raster/triangle.h"

/* In pixels. A strip fits the processor's nearest cache. */
#define STRIP_LENGTH 512
/* A vector may start at the last pixel. */
#define STRIP_ROOM (STRIP_LENGTH + RP_LANES)

static const RpInts lane_numbers = { 0, 1, 2, 3, 4, 5, 6, 7 };
G_STATIC_ASSERT(RP_LANES == 8);

/* Neighbors in a row of the target. */
typedef struct {
  int x, y, length;
} Span;

typedef struct {
  int n_spans, length;
  Span spans[STRIP_LENGTH];
  /* For each pixel of the spans, in order */
  float u[STRIP_ROOM], v[STRIP_ROOM];
  guint32 texels[STRIP_ROOM]; /* the index of its texel, or of the first of four */
  guint32 across[STRIP_ROOM], down[STRIP_ROOM]; /* the weights of the others, as pairs */
  guint32 colors[STRIP_ROOM];
} Strip;

/* Floats are exact enough from the start of a span. */
RP_IN_LANES RpFloats
evaluate(const RpPlane *plane, Span span, RpFloats steps)
{
  return (float)(plane->start + span.x * plane->across + span.y * plane->down) +
         steps * (float)plane->across;
}

RP_IN_LANES void
append(Strip *strip, const RpTriangle *triangle, Span span)
{
  RpFloats steps = __builtin_convertvector(lane_numbers, RpFloats);
  int end = strip->length + span.length;

  for (int i = strip->length; i < end; i += RP_LANES, steps += RP_LANES) {
    RP_LANES_AT(RpFloats, strip->u + i) = evaluate(&triangle->u, span, steps);
    RP_LANES_AT(RpFloats, strip->v + i) = evaluate(&triangle->v, span, steps);
  }
  strip->spans[strip->n_spans++] = span;
  strip->length = end;
}

/* How much of the next texel a pixel at @place takes. */
RP_IN_LANES RpPairs
weigh(const RpTriangle *triangle, RpInts place)
{
  RpInts weight = place & 0xff;

  if (triangle->sampling == RP_SAMPLING_SHARP)
    weight =
        rp_lanes_round(__builtin_convertvector(weight - 128, RpFloats) * triangle->sharpness + 128,
                       RP_FULL_WEIGHT);
  return rp_lanes_pair(weight, weight);
}

/* Whatever the numbers, each texel has another to its right and below it. */
RP_IN_LANES void
locate(Strip *strip, const RpTriangle *triangle)
{
  int width = triangle->texels->width, height = triangle->texels->height;

  RP_LANES_AT(RpFloats, strip->u + strip->length) = (RpFloats){ 0 };
  RP_LANES_AT(RpFloats, strip->v + strip->length) = (RpFloats){ 0 };
  for (int i = 0, end = strip->length; i < end; i += RP_LANES) {
    RpInts u = rp_lanes_round(RP_LANES_AT(RpFloats, strip->u + i), (width - 1) * 256 - 1);
    RpInts v = rp_lanes_round(RP_LANES_AT(RpFloats, strip->v + i), (height - 1) * 256 - 1);

    RP_LANES_AT(RpInts, strip->texels + i) = (v >> 8) * width + (u >> 8);
    RP_LANES_AT(RpPairs, strip->across + i) = weigh(triangle, u);
    RP_LANES_AT(RpPairs, strip->down + i) = weigh(triangle, v);
  }
}

RP_IN_LANES void
sample_nearest(Strip *strip, const RpTexels *texels)
{
  for (int i = 0, end = strip->length; i < end; i += RP_LANES) {
    const guint32 *at = strip->texels + i, *pixels = texels->pixels;

    RP_LANES_AT(RpPixels, strip->colors + i) =
        (RpPixels){ pixels[at[0]], pixels[at[1]], pixels[at[2]], pixels[at[3]],
                    pixels[at[4]], pixels[at[5]], pixels[at[6]], pixels[at[7]] };
  }
}

/* Mixes the pixel at each of the indices @at with the next. One load gives both, and the loads are
 * in the order that takes the least shuffling. */
RP_IN_LANES RpChannels
mix_neighbors(const guint32 *pixels, const guint32 *at, RpPairs weight)
{
  typedef guint64 Neighbors __attribute__((vector_size(4 * RP_LANES)));
#define BOTH(lane) RP_LANES_AT(guint64, pixels + at[lane])
  RpFloats a = (RpFloats)(Neighbors){ BOTH(0), BOTH(1), BOTH(4), BOTH(5) };
  RpFloats b = (RpFloats)(Neighbors){ BOTH(2), BOTH(3), BOTH(6), BOTH(7) };
#undef BOTH
  RpPixels firsts = (RpPixels)__builtin_shufflevector(a, b, 0, 2, 8, 10, 4, 6, 12, 14);
  RpPixels seconds = (RpPixels)__builtin_shufflevector(a, b, 1, 3, 9, 11, 5, 7, 13, 15);

  return rp_lanes_mix(rp_lanes_split(firsts), rp_lanes_split(seconds), weight);
}

RP_IN_LANES void
sample_between(Strip *strip, const RpTexels *texels)
{
  const guint32 *pixels = texels->pixels, *pixels_below = pixels + texels->width;

  for (int i = 0, end = strip->length; i < end; i += RP_LANES) {
    RpPairs across = RP_LANES_AT(RpPairs, strip->across + i);
    RpChannels upper = mix_neighbors(pixels, strip->texels + i, across);
    RpChannels lower = mix_neighbors(pixels_below, strip->texels + i, across);

    RP_LANES_AT(RpPixels, strip->colors + i) =
        rp_lanes_join(rp_lanes_mix(upper, lower, RP_LANES_AT(RpPairs, strip->down + i)));
  }
}

RP_IN_LANES RpChannels
spread(const guint16 rgba[4])
{
  const RpInts zero = { 0 };

  return (RpChannels){ rp_lanes_pair(zero + rgba[0], zero + rgba[2]),
                       rp_lanes_pair(zero + rgba[3], zero + rgba[1]) };
}

RP_IN_LANES void
shade(Strip *strip, const RpTriangle *triangle)
{
  RpChannels factors = spread(triangle->factors), offsets = spread(triangle->offsets);

  for (int i = 0, end = strip->length; i < end; i += RP_LANES) {
    RpChannels color = rp_lanes_split(RP_LANES_AT(RpPixels, strip->colors + i));
    RpPairs alpha = rp_lanes_get_alpha(color);

    RP_LANES_AT(RpPixels, strip->colors + i) = rp_lanes_join((RpChannels){
        rp_lanes_unweigh(color.red_blue * factors.red_blue + alpha * offsets.red_blue),
        rp_lanes_unweigh(color.alpha_green * factors.alpha_green + alpha * offsets.alpha_green) });
  }
}

RP_IN_LANES RpPairs
blend_channels(RpBlend mode, RpPairs over, RpPairs alpha, RpPairs under)
{
  switch (mode) {
  case RP_BLEND_ADD:
    return rp_lanes_add(over, under);
  case RP_BLEND_MULTIPLY:
    return rp_lanes_multiply(under, rp_lanes_add(over, 255 - alpha));
  case RP_BLEND_SCREEN:
    return over + rp_lanes_multiply(under, 255 - over);
  default:
    return rp_lanes_add(over, rp_lanes_multiply(under, 255 - alpha));
  }
}

/* Blends @colors onto the first @count of @pixels. */
RP_IN_LANES void
blend_onto(guint32 *pixels, int count, RpBlend mode, RpPixels colors)
{
  RpPixels row = { 0 };

  memcpy(&row, pixels, count * sizeof *pixels);

  RpChannels over = rp_lanes_split(colors), under = rp_lanes_split(row);
  RpPairs alpha = rp_lanes_get_alpha(over);

  row = rp_lanes_join(
      (RpChannels){ blend_channels(mode, over.red_blue, alpha, under.red_blue),
                    blend_channels(mode, over.alpha_green, alpha, under.alpha_green) });
  memcpy(pixels, &row, count * sizeof *pixels);
}

RP_IN_LANES void
blend(const Strip *strip, RpBlend mode, const RpTarget *target)
{
  const guint32 *colors = strip->colors;

  for (int n = 0; n < strip->n_spans; n++) {
    Span span = strip->spans[n];
    guint32 *pixels = target->pixels + (gsize)span.y * target->stride + span.x;
    int room = target->width - span.x;

    for (int i = 0; i < span.length; i += RP_LANES) {
      /* Lanes past the span's end become clear, which changes nothing in any mode. */
      RpPixels inside = (RpPixels)((lane_numbers - (span.length - i)) >> 31);
      RpPixels over = RP_LANES_AT(RpPixels, colors + i) & inside;

      /* Past the end of the row may be another thread's row. A constant count is one instruction.
       */
      if (G_LIKELY(i + RP_LANES <= room))
        blend_onto(pixels + i, RP_LANES, mode, over);
      else
        blend_onto(pixels + i, room - i, mode, over);
    }
    colors += span.length;
  }
}

/* Paints @strip, and empties it. */
RP_IN_LANES void
paint(Strip *strip, const RpTriangle *triangle, const RpTarget *target)
{
  const guint16 *factors = triangle->factors;

  locate(strip, triangle);
  if (triangle->sampling == RP_SAMPLING_NEAREST)
    sample_nearest(strip, triangle->texels);
  else
    sample_between(strip, triangle->texels);
  if (factors[0] + factors[1] + factors[2] + factors[3] < 4 * RP_FULL_WEIGHT)
    shade(strip, triangle);
  blend(strip, triangle->blend, target);
  strip->n_spans = strip->length = 0;
}

RP_IN_LANES int
cross(const RpSlant *side, int y, int width)
{
  return rp_find_pixel(side->x + (y + 0.5 - side->y) * side->slope, width);
}

RP_IN_LANES void
fill(const RpTriangle *triangle, const RpTarget *target, int top, int bottom)
{
  Strip strip;

  strip.n_spans = strip.length = 0;
  for (int y = top; y < bottom; y++) {
    int one = cross(&triangle->tall, y, target->width);
    int other = cross(y < triangle->middle ? &triangle->upper : &triangle->lower, y, target->width);

    for (int x = MIN(one, other), end = MAX(one, other); x < end; x += STRIP_LENGTH) {
      Span span = { x, y, MIN(end - x, STRIP_LENGTH) };

      if (strip.length + span.length > STRIP_LENGTH)
        paint(&strip, triangle, target);
      append(&strip, triangle, span);
    }
  }
  paint(&strip, triangle, target);
}

RP_FOR_ANY_PROCESSOR void
rp_triangle_fill(const RpTriangle *triangle, const RpTarget *target, int top, int bottom)
{
  /* The compiler knows that painting does not change these copies. */
  const RpTriangle own_triangle = *triangle;
  const RpTarget own_target = *target;

  fill(&own_triangle, &own_target, MAX(top, triangle->top), MIN(bottom, triangle->bottom));
}
