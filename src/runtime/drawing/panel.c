#include "panel.h"

/* One of the three stretches of a panel, across or down: on the panel, and in the picture. */
typedef struct {
  double start, length;
  double from, taken;
} Slice;

RpBox
rp_region_get_bounds(const RpRegion *region)
{
  double unit = rp_region_get_unit(region);

  if (region->frame_width > 0 && region->frame_height > 0 && unit == 1)
    return (RpBox){ region->frame_left, region->frame_top, region->frame_width,
                    region->frame_height };
  return (RpBox){ region->left * unit, region->top * unit, region->width * unit,
                  region->height * unit };
}

static bool
is_art(const RpPen *pen, int32_t picture)
{
  return pen->canvas->program->pictures[picture].kind == RP_PICTURE_ART;
}

void
rp_picture_draw_part(RpPen pen, const RpRegion *region, RpBox from, RpBox box)
{
  pen.scale *= rp_lesser(box.width / from.width, box.height / from.height);
  rp_pen_stretch(&pen, region, from, box, rp_pen_choose_filter(&pen, region));
}

void
rp_picture_draw(RpPen pen, int32_t picture, RpBox box)
{
  RpRegion region;
  RpBox bounds;
  RpVector stretch;

  if (!rp_pen_find(&pen, picture, &region) || region.width <= 0 || region.height <= 0)
    return;
  bounds = rp_region_get_bounds(&region);
  stretch = (RpVector){ box.width / bounds.width, box.height / bounds.height };
  if (is_art(&pen, picture)) {
    rp_picture_draw_part(pen, &region, (RpBox){ 0, 0, region.width, region.height },
                         (RpBox){ box.x + (region.left - bounds.x) * stretch.x,
                                  box.y + (region.top - bounds.y) * stretch.y,
                                  region.width * stretch.x, region.height * stretch.y });
    return;
  }
  /* Only now is it known how far the shape is stretched, and so which density suits it. */
  pen.scale *= rp_lesser(stretch.x, stretch.y);
  if (rp_pen_find(&pen, picture, &region))
    rp_pen_stretch(&pen, &region, (RpBox){ 0, 0, region.width, region.height }, box,
                   RP_FILTER_SMOOTH);
}

/* The @nth slice of a @whole, whose ends are @end long and take @corner of the picture. */
static Slice
cut(Slice whole, int nth, double end, double corner)
{
  double places[] = { 0, end, whole.length - end, whole.length };
  double texels[] = { 0, corner, whole.taken - corner, whole.taken };

  return (Slice){ whole.start + places[nth], places[nth + 1] - places[nth], texels[nth],
                  texels[nth + 1] - texels[nth] };
}

/* What is left of @slice between two places. Its length may come out negative. */
static Slice
trim(Slice slice, double low, double high)
{
  double start = rp_greater(slice.start, low);
  double length = rp_lesser(slice.start + slice.length, high) - start;
  double rate = slice.length > 0 ? slice.taken / slice.length : 0;

  return (Slice){ start, length, slice.from + (start - slice.start) * rate, length * rate };
}

/* How much of @region a @corner takes, in its pixels. */
static RpVector
measure_corner(const RpRegion *region, RpVector corner)
{
  double unit = rp_region_get_unit(region);

  return (RpVector){
    corner.x < 0 ? region->width / 3 : rp_lesser(corner.x / unit, region->width / 2.0),
    corner.y < 0 ? region->height / 3 : rp_lesser(corner.y / unit, region->height / 2.0)
  };
}

/* The corners shrink where @box has no room for them. */
static double
measure_shrinking(const RpRegion *region, RpVector corner, RpBox box)
{
  double unit = rp_region_get_unit(region);
  RpVector kept = measure_corner(region, corner);

  return rp_lesser(1, rp_lesser(box.width / rp_greater(2 * kept.x * unit, 1),
                                box.height / rp_greater(2 * kept.y * unit, 1)));
}

/* Shrunk corners take a lower density, or a painter without mipmaps would show them jagged. */
static bool
find_panel(const RpPen *pen, int32_t picture, RpVector corner, RpBox box, RpRegion *region)
{
  RpPen shrunk = *pen;

  if (!rp_pen_find(pen, picture, region) || region->width <= 0 || region->height <= 0)
    return false;
  shrunk.scale *= measure_shrinking(region, corner, box);
  return shrunk.scale == pen->scale || rp_pen_find(&shrunk, picture, region);
}

void
rp_panel_draw(const RpPen *pen, int32_t picture, RpVector corner, RpBox box, RpBox shown)
{
  RpRegion region;

  if (!find_panel(pen, picture, corner, box, &region))
    return;

  RpVector kept = measure_corner(&region, corner);
  double fit = rp_region_get_unit(&region) * measure_shrinking(&region, corner, box);
  RpFilter filter = is_art(pen, picture) ? rp_pen_choose_filter(pen, &region) : RP_FILTER_SMOOTH;

  for (int i = 0; i < 9; i++) {
    Slice x = trim(cut((Slice){ box.x, box.width, 0, region.width }, i % 3, kept.x * fit, kept.x),
                   shown.x, shown.x + shown.width);
    Slice y = trim(cut((Slice){ box.y, box.height, 0, region.height }, i / 3, kept.y * fit, kept.y),
                   shown.y, shown.y + shown.height);

    rp_pen_stretch(pen, &region, (RpBox){ x.from, y.from, x.taken, y.taken },
                   (RpBox){ x.start, y.start, x.length, y.length }, filter);
  }
}
