/* A pen puts pictures into a draw list, at its place and in its colors. Copy one to change it for a
 * while. */
#pragma once

#include "canvas.h"
#include "crop.h"
#include "geometry.h"

/* The size of one of a region's pixels, in the units of its picture. */
static inline double
rp_region_get_unit(const RpRegion *region)
{
  return region->density > 0 ? 100.0 / region->density : 1;
}

/* @value as a part of the item's maximum, from 0 to 1. */
static inline double
rp_item_get_part(const RpItem *item, int64_t value)
{
  return item->max > 0 ? rp_greater(0, rp_lesser((double)value / (double)item->max, 1)) : 0;
}

typedef struct {
  const RpCanvas *canvas;
  const RpItem *item;
  RpTransform place; /* from the pen's units to the stage */
  double scale;      /* the screen's pixels for each unit */
  uint32_t color;    /* multiplies the picture's */
  double opacity;    /* from 0 to 1 */
  uint32_t tint;
  double tinting;      /* from 0 to 1 */
  bool keeps_all;      /* what lies outside the stage too, since it will be moved */
  const RpStrip *crop; /* outside which nothing shows, or NULL */
  const RpItem *model; /* the item, or the part of it, that says how a skeleton is posed */
} RpPen;

/* A pen on the place of @item, whose unit is a stage pixel as the camera shows it. */
RpPen rp_pen_start(const RpCanvas *canvas, const RpItem *item);

/* Makes the pen's units @factor times as large. */
void rp_pen_enlarge(RpPen *pen, double factor);
/* Moves the pen to the nearest corner of the screen's pixels. */
void rp_pen_snap(RpPen *pen);
/* Applies the item's angle and tint, and @scale. */
void rp_pen_pose(RpPen *pen, double scale);

/* The least density at which a picture of @kind is sharp under the pen. */
int32_t rp_pen_choose_density(const RpPen *pen, RpPictureKind kind);
/* Finds where @picture, which may be RP_NONE, lies. Returns false if it has no art. */
bool rp_pen_find(const RpPen *pen, int32_t picture, RpRegion *region);

/* The filter for art whose pixels are the pen's units: crisp where it enlarges pixel art. */
RpFilter rp_pen_choose_filter(const RpPen *pen, const RpRegion *region);

/* Fills a quadrangle from a region, whose pixels the texels count from its top left. */
void rp_pen_fill(const RpPen *pen, const RpRegion *region, const RpCorner corners[4],
                 RpFilter filter);
/* Stretches the part @from of a region, in its pixels from its top left, over @to. */
void rp_pen_stretch(const RpPen *pen, const RpRegion *region, RpBox from, RpBox to,
                    RpFilter filter);
/* Draws a whole region with its pivot on the pen. */
void rp_pen_draw(const RpPen *pen, const RpRegion *region, RpFilter filter);
