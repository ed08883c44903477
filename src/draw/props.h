/* The small things on the stage that Riposte draws itself. Sizes are in stage pixels, above 0. */
#pragma once

#include "draw/stamp.h"

G_BEGIN_DECLS

/* How far the outline of a bar lies outside its size. */
#define RP_BAR_RIM 1.5

typedef struct {
  int width, height;
  double full;  /* the part that health fills, from 0 to 1 */
  double trail; /* the part that it filled before the last blow */
  gboolean mirror;
} RpBar;

/* Renders a health bar, anchored at its top left corner. */
void rp_prop_render_bar(const RpBar *bar, double scale, RpStamp *stamp);
/* Renders a shadow on the ground, anchored at its center. */
void rp_prop_render_shadow(int width, int height, double scale, RpStamp *stamp);
/* Renders the spark that stands in for an effect, at @progress from 0 to 1, anchored at its
 * center. */
void rp_prop_render_spark(double progress, double scale, RpStamp *stamp);
/* Renders a grid cell with @mark, such as '#', anchored at its top left corner. */
void rp_prop_render_cell(int width, int height, char mark, double scale, RpStamp *stamp);

G_END_DECLS
