#include "tiling.h"

/* Along each axis. A frame that is too small for this is enlarged. */
#define MAX_TILES 128

/* One axis of a layer, in the picture's pixels. */
typedef struct {
  double period;      /* the frame's size */
  double start, size; /* of what is left of the frame after trimming */
  double rim;         /* how far the quadrangle reaches past that */
  double inset;       /* how far within that the texture is read */
  double first;       /* where the first frame in view begins, from the pen */
  int count;
} Axis;

/* A smooth picture fades into its clear border. Where two tiles meet that would be a seam, so there
 * it is read from the middle of its outer pixels. */
static void
choose_edges(Axis *axis, RpFilter filter)
{
  bool touches = axis->size >= axis->period;

  axis->rim = filter == RP_FILTER_SMOOTH && !touches ? 0.5 : 0;
  axis->inset = filter == RP_FILTER_SMOOTH && touches ? 0.5 : -axis->rim;
}

/* Repeats the frame from @low to @high. */
static void
repeat(Axis *axis, double low, double high)
{
  axis->first += axis->period * rp_round((low - axis->first) / axis->period - 0.5);
  axis->count = (int)rp_lesser(rp_greater((high - axis->first) / axis->period, 0), MAX_TILES) + 1;
}

static double
get_least_unit(const RpItem *item, const RpScene *scene, const RpRegion *region)
{
  return rp_greater(item->repeats_x * (double)scene->width / region->frame_width,
                    item->repeats_y * (double)scene->height / region->frame_height) /
         (MAX_TILES - 1);
}

/* Returns the filter. Painted art glides between the screen's pixels, and pixel art steps. */
static RpFilter
place_pen(RpPen *pen, const RpRegion *region)
{
  const RpItem *item = pen->item;
  double least = get_least_unit(item, pen->canvas->scene, region);
  bool scrolls = item->value != 0 || item->trail != 0;
  RpFilter filter;

  rp_transform_move(&pen->place, (double)item->value / RP_TICKS_PER_SECOND,
                    (double)item->trail / RP_TICKS_PER_SECOND);
  rp_pen_pose(pen, rp_greater(item->scale / 100.0, least / pen->place.across.x));
  filter = scrolls && pen->scale < 2 ? RP_FILTER_SMOOTH : rp_pen_choose_filter(pen, region);
  if (filter == RP_FILTER_CRISP)
    rp_pen_snap(pen);
  return filter;
}

void
rp_tiling_draw(RpPen pen, const RpRegion *region)
{
  const RpScene *scene = pen.canvas->scene;
  Axis x = { region->frame_width, (double)region->left - region->frame_left, region->width,
             .first = -(region->frame_width >> 1), .count = 1 };
  Axis y = { region->frame_height, (double)region->top - region->frame_top, region->height,
             .first = -(region->frame_height >> 1), .count = 1 };
  RpFilter filter;
  RpVector origin;
  double unit;

  if (x.period <= 0 || y.period <= 0 || x.size <= 0 || y.size <= 0 || !(pen.place.across.x > 0))
    return;
  filter = place_pen(&pen, region);
  origin = pen.place.origin;
  unit = pen.place.across.x;
  choose_edges(&x, filter);
  choose_edges(&y, filter);
  if (pen.item->repeats_x)
    repeat(&x, -origin.x / unit, (scene->width - origin.x) / unit);
  if (pen.item->repeats_y)
    repeat(&y, -origin.y / unit, (scene->height - origin.y) / unit);
  for (int row = 0; row < y.count; row++) {
    for (int column = 0; column < x.count; column++)
      rp_pen_stretch(&pen, region,
                     (RpBox){ x.inset, y.inset, x.size - 2 * x.inset, y.size - 2 * y.inset },
                     (RpBox){ x.first + column * x.period + x.start - x.rim,
                              y.first + row * y.period + y.start - y.rim, x.size + 2 * x.rim,
                              y.size + 2 * y.rim },
                     filter);
  }
}
