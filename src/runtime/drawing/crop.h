/* Cutting a quadrangle down to a strip of the stage, as a portrait is to its band. */
#pragma once

#include "geometry.h"

/* Each edge of the strip can add a corner. */
#define RP_MAX_CROPPED 6

/* A place, and the place in a picture that shows there. */
typedef struct {
  RpVector place, texel;
} RpCorner;

/* What lies within @reach of the line through @middle that is square to @across, whose length is
 * 1. */
typedef struct {
  RpVector middle, across;
  double reach;
} RpStrip;

/* Crops the parallelogram in the first four @corners, and returns how many it has then. */
int32_t rp_strip_crop(const RpStrip *strip, RpCorner corners[RP_MAX_CROPPED]);
