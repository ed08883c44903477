/* The boxes fill the lattice in breadth-first order, and then trade places by threshold accepting:
 * a trade stands unless it costs more than a limit, which falls to nothing. */
#include "editor/machines/layout.h"

#include <math.h>
#include <stdlib.h>

#define EMPTY (-1)
#define BLOCKED (-2)
/* Counting crossings takes the square of the links, and more links than this always cross. */
#define MOST_UNTANGLED_LINKS 48
/* How many looks at a link the whole search may take. */
#define EFFORT 800000
#define MOST_TRADES_PER_BOX 400
#define CROSSING_COST 2.0
#define PIERCING_COST 3.0

typedef struct {
  RpLayoutBox *boxes;
  guint n_boxes;
  const RpLayoutLink *links;
  guint n_links;
  guint first;
  RpPoint pitch;
  RpPoint origin;
  int n_columns;
  int n_cells;
  int *cells;            /* a box, EMPTY or BLOCKED */
  GPtrArray *neighbours; /* for each box, an array of the boxes linked with it */
} Lattice;

static GArray *
neighbours_of(const Lattice *lattice, guint box)
{
  return g_ptr_array_index(lattice->neighbours, box);
}

static void
list_neighbours(Lattice *lattice)
{
  lattice->neighbours = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
  for (guint i = 0; i < lattice->n_boxes; i++)
    g_ptr_array_add(lattice->neighbours, g_array_new(FALSE, FALSE, sizeof(guint)));
  for (const RpLayoutLink *link = lattice->links; link < lattice->links + lattice->n_links;
       link++) {
    if (link->from != link->to) {
      g_array_append_val(neighbours_of(lattice, link->from), link->to);
      g_array_append_val(neighbours_of(lattice, link->to), link->from);
    }
  }
}

static RpPoint
locate_cell(const Lattice *lattice, int cell)
{
  return (RpPoint){ lattice->origin.x + cell % lattice->n_columns * lattice->pitch.x,
                    lattice->origin.y + cell / lattice->n_columns * lattice->pitch.y };
}

static gboolean
is_near_pinned(const Lattice *lattice, RpPoint at)
{
  for (const RpLayoutBox *box = lattice->boxes; box < lattice->boxes + lattice->n_boxes; box++) {
    if (box->pinned && abs(box->at.x - at.x) < lattice->pitch.x * 3 / 4 &&
        abs(box->at.y - at.y) < lattice->pitch.y * 3 / 4)
      return TRUE;
  }
  return FALSE;
}

/* Lays out whole rows of cells, from the top left pinned box, until @n_loose boxes have room. */
static void
make_cells(Lattice *lattice, guint n_loose)
{
  GArray *cells = g_array_new(FALSE, FALSE, sizeof(int));
  guint wanted = n_loose + n_loose / 8 + 1;

  lattice->n_columns = MAX(2, (int)floor(sqrt(lattice->n_boxes * 2.0)));
  while (wanted > 0 || cells->len % lattice->n_columns != 0) {
    int cell = is_near_pinned(lattice, locate_cell(lattice, (int)cells->len)) ? BLOCKED : EMPTY;

    g_array_append_val(cells, cell);
    wanted -= wanted > 0 && cell == EMPTY;
  }
  lattice->n_cells = (int)cells->len;
  lattice->cells = (int *)g_array_free(cells, FALSE);
}

static void
put(Lattice *lattice, int cell, int box)
{
  lattice->cells[cell] = box;
  if (box != EMPTY)
    lattice->boxes[box].at = locate_cell(lattice, cell);
}

static GArray *
order_breadth_first(const Lattice *lattice)
{
  GArray *order = g_array_new(FALSE, FALSE, sizeof(guint));
  g_autofree gboolean *seen = g_new0(gboolean, lattice->n_boxes);
  guint start = lattice->first;

  for (guint i = 0; i < lattice->n_boxes; i++) {
    GArray *neighbours;

    if (i == order->len) {
      while (seen[start])
        start = (start + 1) % lattice->n_boxes;
      seen[start] = TRUE;
      g_array_append_val(order, start);
    }
    neighbours = neighbours_of(lattice, g_array_index(order, guint, i));
    for (guint j = 0; j < neighbours->len; j++) {
      guint next = g_array_index(neighbours, guint, j);

      if (!seen[next])
        g_array_append_val(order, next);
      seen[next] = TRUE;
    }
  }
  return order;
}

static void
fill_cells(Lattice *lattice)
{
  g_autoptr(GArray) order = order_breadth_first(lattice);
  int cell = 0;

  for (guint i = 0; i < order->len; i++) {
    guint box = g_array_index(order, guint, i);

    if (lattice->boxes[box].pinned)
      continue;
    while (lattice->cells[cell] != EMPTY)
      cell++;
    put(lattice, cell, (int)box);
  }
}

/* In cells. */
static double
measure(const Lattice *lattice, RpPoint a, RpPoint b)
{
  double across = (double)(a.x - b.x) / lattice->pitch.x;
  double down = (double)(a.y - b.y) / lattice->pitch.y;

  return sqrt(across * across + down * down);
}

/* Which side of the line from @a to @b the point @c is on. */
static double
find_side(RpPoint a, RpPoint b, RpPoint c)
{
  return (double)(b.x - a.x) * (c.y - a.y) - (double)(b.y - a.y) * (c.x - a.x);
}

static double
price_tangles(const Lattice *lattice, RpPoint a, RpPoint b)
{
  double length = measure(lattice, a, b);
  double cost = 0;

  for (guint i = 0; i < lattice->n_links; i++) {
    RpPoint c = lattice->boxes[lattice->links[i].from].at;
    RpPoint d = lattice->boxes[lattice->links[i].to].at;

    if (find_side(a, b, c) * find_side(a, b, d) < 0 && find_side(c, d, a) * find_side(c, d, b) < 0)
      cost += CROSSING_COST;
  }
  /* A straight line over several cells passes through whatever stands between. */
  if (length > 1.9 && (a.x == b.x || a.y == b.y))
    cost += PIERCING_COST;
  return cost;
}

static double
price_box(const Lattice *lattice, int box)
{
  GArray *neighbours;
  RpPoint at;
  double cost;

  if (box == EMPTY)
    return 0;
  neighbours = neighbours_of(lattice, box);
  at = lattice->boxes[box].at;
  cost = measure(lattice, at, lattice->origin) * ((guint)box == lattice->first ? 1.5 : 0.02);
  for (guint i = 0; i < neighbours->len; i++) {
    RpPoint other = lattice->boxes[g_array_index(neighbours, guint, i)].at;

    cost += measure(lattice, at, other);
    if (lattice->n_links <= MOST_UNTANGLED_LINKS)
      cost += price_tangles(lattice, at, other);
  }
  return cost;
}

static void
try_trade(Lattice *lattice, int cell, int other_cell, double limit)
{
  int box = lattice->cells[cell];
  int other = lattice->cells[other_cell];
  double before;

  if (box == BLOCKED || other == BLOCKED)
    return;
  before = price_box(lattice, box) + price_box(lattice, other);
  put(lattice, cell, other);
  put(lattice, other_cell, box);
  if (price_box(lattice, box) + price_box(lattice, other) >= before + limit) {
    put(lattice, cell, box);
    put(lattice, other_cell, other);
  }
}

static void
improve(Lattice *lattice)
{
  g_autoptr(GRand) dice = g_rand_new_with_seed(1);
  guint degree = 1 + 2 * lattice->n_links / lattice->n_boxes;
  guint looks =
      4 * degree * (lattice->n_links <= MOST_UNTANGLED_LINKS ? 1 + lattice->n_links / 8 : 1);
  guint n_trades = MIN(EFFORT / looks, MOST_TRADES_PER_BOX * lattice->n_boxes);

  for (guint i = 0; i < n_trades; i++) {
    int cell = g_rand_int_range(dice, 0, lattice->n_cells);
    int other_cell = g_rand_int_range(dice, 0, lattice->n_cells);

    try_trade(lattice, cell, other_cell, MAX(0, 3 - 4.0 * i / n_trades));
  }
}

void
rp_layout_arrange(RpLayoutBox *boxes, guint n_boxes, const RpLayoutLink *links, guint n_links,
                  guint first, RpPoint pitch)
{
  Lattice lattice = { boxes, n_boxes, links, n_links, first, pitch };
  guint n_pinned = 0;

  for (const RpLayoutBox *box = boxes; box < boxes + n_boxes; box++) {
    if (!box->pinned)
      continue;
    lattice.origin.x = n_pinned == 0 ? box->at.x : MIN(lattice.origin.x, box->at.x);
    lattice.origin.y = n_pinned == 0 ? box->at.y : MIN(lattice.origin.y, box->at.y);
    n_pinned++;
  }
  if (n_pinned == n_boxes)
    return;
  list_neighbours(&lattice);
  make_cells(&lattice, n_boxes - n_pinned);
  fill_cells(&lattice);
  improve(&lattice);
  g_ptr_array_unref(lattice.neighbours);
  g_free(lattice.cells);
}
