/* What stays the same while a draw list is filled, and where its pictures lie. */
#pragma once

#include "../program/program.h"
#include "draw-list.h"

/* In stage pixels. No painter need cope with a corner that is farther out. */
#define RP_MAX_REACH 1e8

typedef struct {
  RpDrawList *list;
  const RpProgram *program;
  const RpScene *scene;
  RpDrawOptions options; /* with a density above 0 */
} RpCanvas;

/* Fills in @region, which is zeroed, for a @picture of the program that has pixels. Returns false
 * if its art is missing. */
bool rp_canvas_find(const RpCanvas *canvas, int32_t picture, int32_t density, RpRegion *region);
