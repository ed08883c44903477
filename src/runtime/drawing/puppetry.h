/* Drawing a pose of a skeleton in place of a picture. */
#pragma once

#include "pen.h"

/* The region that stands for @picture, which is a pose: the box that its animation keeps within. It
 * lies on no page, and all that can be done with a region can be done with it. */
RpRegion rp_pose_get_region(const RpProgram *program, int32_t picture);

static inline bool
rp_region_is_pose(const RpRegion *region)
{
  return region->page_width == RP_NONE;
}

/* Does for such a @region what rp_pen_fill() does, with @corners that make a parallelogram. */
void rp_pen_fill_pose(const RpPen *pen, const RpRegion *region, const RpCorner corners[4]);
