/* The figure that stands in for a character without art: a small knight in its side's color. */
#pragma once

#include "draw/stamp.h"
#include "draw/stand-in-pose.h"

G_BEGIN_DECLS

typedef struct {
  int width, height; /* of its body, in stage pixels; both above 0 */
  int facing;        /* a keypad direction */
  guint32 color;
  RpStandInPose pose;
} RpStandIn;

/* Renders @figure, anchored between its feet. */
void rp_stand_in_render(const RpStandIn *figure, double scale, RpStamp *stamp);

/* What a figure of @height covers in any pose, from its feet. */
cairo_rectangle_t rp_stand_in_get_bounds(double height);

G_END_DECLS
