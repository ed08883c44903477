/* Cutting a polygon down to a strip of the stage, as a portrait is to its band. */
#pragma once

#include "geometry.h"

/* Each edge of a strip can add a corner, and a triangle may go through three strips. */
#define RP_MAX_CROPPED 9

/* A place, and the place in a picture that shows there. */
typedef struct {
  RpVector place, texel;
} RpCorner;

/* What lies within @reach of the line through @middle that is square to @across. The reach is
 * measured by a product with that. */
typedef struct {
  RpVector middle, across;
  double reach;
} RpStrip;

/* Crops the convex shape in the first @count @corners, and returns how many it has then. */
int32_t rp_strip_crop(const RpStrip *strip, RpCorner corners[RP_MAX_CROPPED], int32_t count);
