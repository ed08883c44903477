/* The table of edit distances is filled in only along a band around its diagonal, which widens
 * until no way outside it can be as cheap (Ukkonen's method). */
#include "model/merging/alignment.h"

/* The table may have this many cells, and some more for each item. */
#define MAX_CELLS (1 << 23)
#define CELLS_PER_ITEM 16
#define OUT_OF_REACH (G_MAXINT / 2)
#define NO_VOTE (-2)

/* The cell in row i and column j holds the cost of turning i old items into j new ones. */
typedef struct {
  RpHunk stretch;
  RpPairCostFunc cost;
  gpointer user_data;
  int n_old;
  int n_new;
  int lowest; /* the band holds the cells whose j - i lies from this to the next */
  int highest;
  gsize width;
  int *cells;
} Band;

static int
first_column(const Band *band, int i)
{
  return MAX(0, i + band->lowest);
}

static int
last_column(const Band *band, int i)
{
  return MIN(band->n_new, i + band->highest);
}

static gsize
locate(const Band *band, int i, int j)
{
  return i * band->width + j - first_column(band, i);
}

static int
get_cell(const Band *band, int i, int j)
{
  if (i < 0 || j < first_column(band, i) || j > last_column(band, i))
    return OUT_OF_REACH;
  return band->cells[locate(band, i, j)];
}

/* The cost of reaching a cell by pairing the last two items. */
static int
reach_by_pair(const Band *band, int i, int j)
{
  int cost = i > 0 && j > 0 ? band->cost(band->stretch.old_start + i - 1,
                                         band->stretch.new_start + j - 1, band->user_data)
                            : RP_UNPAIRED;

  return cost != RP_UNPAIRED ? get_cell(band, i - 1, j - 1) + cost : OUT_OF_REACH;
}

static void
fill(Band *band)
{
  band->cells = g_renew(int, band->cells, (band->n_old + 1) * band->width);
  for (int i = 0; i <= band->n_old; i++) {
    for (int j = first_column(band, i); j <= last_column(band, i); j++) {
      int by_step = MIN(get_cell(band, i - 1, j), get_cell(band, i, j - 1)) + RP_ALIGNMENT_STEP;
      int by_pair = reach_by_pair(band, i, j);

      band->cells[locate(band, i, j)] = i + j > 0 ? MIN(by_step, by_pair) : 0;
    }
  }
}

static int
add_vote(int earlier, int vote)
{
  return earlier == NO_VOTE || earlier == vote ? vote : RP_UNPAIRED;
}

/* Follows every cheapest way back from row @i, whose cells on them are set in @is_on_way. Returns
 * the column that they all pair the row's item with, or RP_UNPAIRED. */
static int
step_back(const Band *band, int i, guint8 *is_on_way)
{
  int partner = NO_VOTE;

  for (int j = last_column(band, i); j >= first_column(band, i); j--) {
    int cost = get_cell(band, i, j);

    if (!is_on_way[locate(band, i, j)])
      continue;
    if (get_cell(band, i, j - 1) + RP_ALIGNMENT_STEP == cost)
      is_on_way[locate(band, i, j - 1)] = TRUE;
    if (get_cell(band, i - 1, j) + RP_ALIGNMENT_STEP == cost) {
      is_on_way[locate(band, i - 1, j)] = TRUE;
      partner = RP_UNPAIRED;
    }
    if (reach_by_pair(band, i, j) == cost) {
      is_on_way[locate(band, i - 1, j - 1)] = TRUE;
      partner = add_vote(partner, j - 1);
    }
  }
  return partner;
}

static void
find_partners(const Band *band, int *partners)
{
  g_autofree guint8 *is_on_way = g_new0(guint8, (band->n_old + 1) * band->width);

  is_on_way[locate(band, band->n_old, band->n_new)] = TRUE;
  for (int i = band->n_old; i > 0; i--) {
    int partner = step_back(band, i, is_on_way);

    if (partner >= 0)
      partners[band->stretch.old_start + i - 1] = (int)band->stretch.new_start + partner;
  }
}

void
rp_align(RpHunk stretch, guint n_surplus, RpPairCostFunc cost, gpointer user_data, int *partners)
{
  Band band = { stretch, cost, user_data, (int)stretch.old_length, (int)stretch.new_length };
  int growth = band.n_new - band.n_old;

  for (int margin = 1; band.n_old > 0 && band.n_new > 0; margin *= 2) {
    /* A way that leaves the band pays for that many insertions, and for each surplus item. */
    int cost_outside = RP_ALIGNMENT_STEP * (MAX(0, growth) + margin + 1 + (int)n_surplus);

    band.lowest = MIN(0, growth) - margin;
    band.highest = MAX(0, growth) + margin;
    band.width = MIN(band.n_new, band.highest - band.lowest) + 1;
    if (band.n_old * band.width > MAX_CELLS + CELLS_PER_ITEM * (gsize)band.n_old)
      break;
    fill(&band);
    if (get_cell(&band, band.n_old, band.n_new) < cost_outside ||
        margin >= MIN(band.n_old, band.n_new)) {
      find_partners(&band, partners);
      break;
    }
  }
  g_free(band.cells);
}
