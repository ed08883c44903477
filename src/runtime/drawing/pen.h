/* A pen puts pictures into a draw list, at its place and in its colors. Copy one to change it for a
 * while. */
#pragma once

#include "../program.h"
#include "draw-list.h"
#include "geometry.h"

/* What stays the same while a list is filled. */
typedef struct {
  RpDrawList *list;
  const RpProgram *program;
  const RpScene *scene;
  RpDrawOptions options; /* with a density above 0 */
} RpCanvas;

typedef struct {
  const RpCanvas *canvas;
  const RpItem *item;
  RpTransform place; /* from the pen's units to the stage */
  double scale;      /* the screen's pixels for each unit */
  uint32_t color;    /* multiplies the picture's */
  double opacity;    /* from 0 to 1 */
  uint32_t tint;
  double tinting; /* from 0 to 1 */
} RpPen;

/* A pen on the place of @item, whose unit is a stage pixel as the camera shows it. */
RpPen rp_pen_start(const RpCanvas *canvas, const RpItem *item);

/* Makes the pen's units @factor times as large. */
void rp_pen_enlarge(RpPen *pen, double factor);
/* Moves the pen to the nearest corner of the screen's pixels. */
void rp_pen_snap(RpPen *pen);

/* Finds where @picture, which may be RP_NONE, lies. Returns false if it has no art. */
bool rp_pen_find(const RpPen *pen, int32_t picture, RpRegion *region);

/* The filter for art whose pixels are the pen's units: crisp where it enlarges pixel art. */
RpFilter rp_pen_choose_filter(const RpPen *pen, const RpRegion *region);

/* Stretches the part @from of a region, in its pixels from its top left, over @to. */
void rp_pen_stretch(const RpPen *pen, const RpRegion *region, RpBox from, RpBox to,
                    RpFilter filter);
/* Draws a whole region with its pivot on the pen. */
void rp_pen_draw(const RpPen *pen, const RpRegion *region, RpFilter filter);
