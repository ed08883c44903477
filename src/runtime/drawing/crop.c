#include "crop.h"

#include <string.h>

/* How far @place lies beyond the edge on one @side, which is 1 or -1. */
static double
get_excess(const RpStrip *strip, int side, RpVector place)
{
  return side * ((place.x - strip->middle.x) * strip->across.x +
                 (place.y - strip->middle.y) * strip->across.y) -
         strip->reach;
}

static RpVector
mix(RpVector a, RpVector b, double part)
{
  return (RpVector){ a.x + (b.x - a.x) * part, a.y + (b.y - a.y) * part };
}

static int32_t
crop_side(const RpStrip *strip, int side, RpCorner corners[RP_MAX_CROPPED], int32_t count)
{
  RpCorner kept[2 * RP_MAX_CROPPED];
  int32_t n_kept = 0;

  for (int32_t i = 0; i < count; i++) {
    RpCorner from = corners[i], to = corners[(i + 1) % count];
    double here = get_excess(strip, side, from.place), there = get_excess(strip, side, to.place);

    if (here <= 0)
      kept[n_kept++] = from;
    if ((here <= 0) != (there <= 0))
      kept[n_kept++] = (RpCorner){ mix(from.place, to.place, here / (here - there)),
                                   mix(from.texel, to.texel, here / (here - there)) };
  }
  /* Rounding can dent a shape that has no area. */
  if (n_kept > count + 1)
    return 0;
  memcpy(corners, kept, n_kept * sizeof(RpCorner));
  return n_kept;
}

int32_t
rp_strip_crop(const RpStrip *strip, RpCorner corners[RP_MAX_CROPPED], int32_t count)
{
  return crop_side(strip, -1, corners, crop_side(strip, 1, corners, count));
}
