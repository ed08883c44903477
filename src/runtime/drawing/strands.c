#include "strands.h"

/* Smaller tiles are stretched, so that a long beam stays cheap. */
#define MAX_TILES 256

/* How many knots follow @first in its strand; none unless it starts one. */
static int32_t
count_pieces(const RpScene *scene, const RpItem *first)
{
  int32_t count = 0;

  while (first->trail == 0 && first + count + 1 < scene->items + scene->n_items &&
         first[count + 1].kind == first->kind && first[count + 1].trail == count + 1)
    count++;
  return count;
}

static RpVector
get_way(const RpItem *from, const RpItem *to)
{
  return (RpVector){ (double)to->x - from->x, (double)to->y - from->y };
}

/* By Newton's method, which from this start is exact to a float in four turns. */
static double
measure(RpVector way)
{
  double length = rp_magnitude(way.x) + rp_magnitude(way.y);

  for (int i = 0; i < 4 && length > 0; i++)
    length = (length + (way.x * way.x + way.y * way.y) / length) / 2;
  return length;
}

static RpVector
resize(RpVector way, double length)
{
  double own = measure(way);

  return own > 0 ? (RpVector){ way.x * length / own, way.y * length / own } : way;
}

/* The two edges of the strand at its @nth knot, square to its mean heading there. */
static void
find_edges(const RpItem *first, int32_t nth, int32_t n_pieces, double width, const RpRegion *region,
           RpCorner *top, RpCorner *bottom)
{
  const RpItem *knot = &first[nth];
  RpVector before = resize(get_way(nth > 0 ? knot - 1 : knot, knot), 1);
  RpVector after = resize(get_way(knot, nth < n_pieces ? knot + 1 : knot), 1);
  RpVector half = resize((RpVector){ before.x + after.x, before.y + after.y }, width / 2);
  RpVector place = get_way(first, knot);
  double along = 0.5 + rp_item_get_part(knot, knot->value) * (region->width - 1);

  *top = (RpCorner){ { place.x + half.y, place.y - half.x }, { along, 0 } };
  *bottom = (RpCorner){ { place.x - half.y, place.y + half.x }, { along, region->height } };
}

void
rp_strand_draw(const RpPen *pen, int32_t picture, double width)
{
  int32_t n_pieces = count_pieces(pen->canvas->scene, pen->item);
  RpCorner corners[4];
  RpPen fitted = *pen;
  RpRegion region;

  if (n_pieces == 0 || width <= 0 || !rp_pen_find(pen, picture, &region) || region.height <= 0)
    return;
  /* The density that suits it depends on how far it is stretched across. */
  fitted.scale *= width / (region.height * rp_region_get_unit(&region));
  if (!rp_pen_find(&fitted, picture, &region))
    return;
  find_edges(pen->item, 0, n_pieces, width, &region, &corners[1], &corners[2]);
  for (int32_t nth = 1; nth <= n_pieces; nth++) {
    corners[0] = corners[1];
    corners[3] = corners[2];
    find_edges(pen->item, nth, n_pieces, width, &region, &corners[1], &corners[2]);
    rp_pen_fill(pen, &region, corners, RP_FILTER_SMOOTH);
  }
}

void
rp_strand_draw_art(RpPen pen, const RpRegion *region)
{
  const RpItem *item = pen.item;
  RpVector way = get_way(item, item + count_pieces(pen.canvas->scene, item));
  double scale = item->scale / 100.0;
  double length = measure(way) / scale;
  double tile = item->repeats_x ? rp_greater(region->width, length / MAX_TILES) : length;

  if (length == 0 || region->width <= 0)
    return;
  rp_transform_aim(&pen.place, resize(way, 1));
  rp_pen_enlarge(&pen, scale);
  /* The art's top stays up, and art that looks left is laid from the far end. */
  rp_transform_move(&pen.place, item->mirror ? length : 0, 0);
  rp_transform_scale(&pen.place, item->mirror ? -1 : 1, way.x < 0 ? -1 : 1);
  for (int32_t i = 0; i * tile < length; i++) {
    double shown = rp_lesser(tile, length - i * tile);

    /* Keeping half a pixel inside the picture leaves no seam between tiles. */
    rp_pen_stretch(&pen, region,
                   (RpBox){ 0.5, -0.5, (region->width - 1) * shown / tile, region->height + 1 },
                   (RpBox){ i * tile, -(region->height + 1) / 2.0, shown, region->height + 1 },
                   RP_FILTER_SMOOTH);
  }
}
