/* Keeping gauges, numbers, popups and banners on the stage and clear of each other. Their sizes are
 * known only once they are drawn, so this moves their vertices afterward. */
#pragma once

#include "pen.h"

/* A stage holds no more texts than this that can be read. Older ones stay where they are. */
#define RP_MAX_SPACED 48

/* The latest texts, in a ring. It starts as all zeros. */
typedef struct {
  struct {
    const RpItem *item;
    RpSlice vertices;
  } texts[RP_MAX_SPACED];
  int32_t count;
} RpSpacing;

/* Whether the item of a pen that has just started is a text or a gauge whose place is on the stage.
 */
bool rp_spacing_wants(const RpPen *pen);

void rp_spacing_add(RpSpacing *spacing, const RpItem *item, RpSlice vertices);

/* Moves the texts. The latest keeps its place, and earlier ones make way. */
void rp_spacing_arrange(const RpSpacing *spacing, const RpCanvas *canvas);
