/* A page fills from the top. Its skyline is the lower edge of what has been placed, and the highest
 * stretch of it always takes the tallest box that is narrow enough. The last page is tried at many
 * widths, and keeps the one that wastes least. */
#include "export/atlas/packer.h"

#include <math.h>

#define N_WIDTHS 48

typedef struct {
  int x, y, width;
} Stretch;

typedef struct {
  GPtrArray *boxes; /* those still to place, tallest first */
  int padding;
  int page;
} Packing;

#define STRETCH(skyline, i) (&g_array_index(skyline, Stretch, i))

static guint
find_highest(GArray *skyline)
{
  guint highest = 0;

  for (guint i = 1; i < skyline->len; i++) {
    if (STRETCH(skyline, i)->y < STRETCH(skyline, highest)->y)
      highest = i;
  }
  return highest;
}

static void
join_level_stretches(GArray *skyline)
{
  for (guint i = skyline->len - 1; i > 0; i--) {
    if (STRETCH(skyline, i)->y == STRETCH(skyline, i - 1)->y) {
      STRETCH(skyline, i - 1)->width += STRETCH(skyline, i)->width;
      g_array_remove_index(skyline, i);
    }
  }
}

/* Gives up a stretch that no box fits, down to its nearer neighbor. */
static void
abandon(GArray *skyline, guint index)
{
  int before = index > 0 ? STRETCH(skyline, index - 1)->y : G_MAXINT;
  int after = index + 1 < skyline->len ? STRETCH(skyline, index + 1)->y : G_MAXINT;

  STRETCH(skyline, index)->y = MIN(before, after);
}

static void
occupy(GArray *skyline, guint index, int width, int height)
{
  Stretch *stretch = STRETCH(skyline, index);
  Stretch rest = { stretch->x + width, stretch->y, stretch->width - width };

  stretch->width = width;
  stretch->y += height;
  if (rest.width > 0)
    g_array_insert_val(skyline, index + 1, rest);
}

/* The index of the first box from @first on that is not placed and fits, or the count of boxes. */
static guint
find_fitting(const Packing *packing, guint first, int width, int height)
{
  for (; first < packing->boxes->len; first++) {
    const RpPackedBox *box = packing->boxes->pdata[first];

    if (box->page < 0 && box->width <= width && box->height <= height)
      break;
  }
  return first;
}

/* Places what fits within @limit. Returns whether that is everything, and the size used in
 * @used. */
static gboolean
fill_page(const Packing *packing, RpPoint limit, RpPoint *used)
{
  g_autoptr(GArray) skyline = g_array_new(FALSE, FALSE, sizeof(Stretch));
  Stretch top = { 0, 0, limit.x + packing->padding };
  guint count = packing->boxes->len;
  guint first = 0;

  g_array_append_val(skyline, top);
  *used = (RpPoint){ 0, 0 };
  for (guint i = 0; i < count; i++)
    ((RpPackedBox *)packing->boxes->pdata[i])->page = -1;

  while ((first = find_fitting(packing, first, G_MAXINT, G_MAXINT)) < count) {
    guint index = find_highest(skyline);
    Stretch gap = *STRETCH(skyline, index);
    guint found = find_fitting(packing, first, gap.width - packing->padding, limit.y - gap.y);

    if (found < count) {
      RpPackedBox *box = packing->boxes->pdata[found];

      *box = (RpPackedBox){ box->width, box->height, packing->page, gap.x, gap.y };
      *used = (RpPoint){ MAX(used->x, gap.x + box->width), MAX(used->y, gap.y + box->height) };
      occupy(skyline, index, box->width + packing->padding, box->height + packing->padding);
    } else if (skyline->len > 1) {
      abandon(skyline, index);
    } else {
      return FALSE;
    }
    join_level_stretches(skyline);
  }
  return TRUE;
}

/* The width at which all the boxes take least room, or that of @limit if they never fit. */
static int
find_best_width(const Packing *packing, RpPoint limit)
{
  double area = 0, least = INFINITY;
  int best = limit.x;

  for (guint i = 0; i < packing->boxes->len; i++) {
    const RpPackedBox *box = packing->boxes->pdata[i];
    area += (double)box->width * box->height;
  }
  if (area > (double)limit.x * limit.y)
    return best;

  double narrowest = sqrt(area) / 2;
  double widest = MIN(limit.x, 3 * sqrt(area));
  for (int i = 0; i <= N_WIDTHS; i++) {
    int width = (int)(narrowest + (widest - narrowest) * i / N_WIDTHS);
    RpPoint used;

    if (fill_page(packing, (RpPoint){ width, limit.y }, &used) && (double)used.x * used.y < least) {
      least = (double)used.x * used.y;
      best = width;
    }
  }
  return best;
}

static int
compare_sizes(gconstpointer a, gconstpointer b)
{
  const RpPackedBox *first = *(RpPackedBox *const *)a;
  const RpPackedBox *second = *(RpPackedBox *const *)b;

  return first->height != second->height ? second->height - first->height
                                         : second->width - first->width;
}

static void
drop_placed(GPtrArray *boxes)
{
  guint kept = 0;

  for (guint i = 0; i < boxes->len; i++) {
    if (((RpPackedBox *)boxes->pdata[i])->page < 0)
      boxes->pdata[kept++] = boxes->pdata[i];
  }
  g_ptr_array_set_size(boxes, (int)kept);
}

GArray *
rp_pack(RpPackedBox *const *boxes, guint n_boxes, int max_side, int padding)
{
  g_autoptr(GPtrArray) remaining = g_ptr_array_sized_new(n_boxes);
  GArray *pages = g_array_new(FALSE, FALSE, sizeof(RpPoint));
  Packing packing = { remaining, padding };

  for (guint i = 0; i < n_boxes; i++)
    g_ptr_array_add(remaining, boxes[i]);
  g_ptr_array_sort(remaining, compare_sizes);

  for (; remaining->len > 0; packing.page++) {
    const RpPackedBox *tallest = remaining->pdata[0];
    RpPoint limit = { MAX(max_side, tallest->width), MAX(max_side, tallest->height) };
    RpPoint used;

    limit.x = find_best_width(&packing, limit);
    fill_page(&packing, limit, &used);
    g_array_append_val(pages, used);
    drop_placed(remaining);
  }
  return pages;
}
