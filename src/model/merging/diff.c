#include "model/merging/diff.h"

/* The search keeps the square of this many numbers. */
#define MAX_DIFFERENCES 3000

typedef struct {
  gpointer *old;
  gpointer *new;
  GEqualFunc equal;
  int n_old;
  int n_new;
  /* For d differences and each diagonal k = x - y from -d to d, the furthest x that is reached. */
  GArray *reach;
} Search;

static int *
find_reach(const Search *search, int d, int k)
{
  int index = d * d + d + k;

  return &g_array_index(search->reach, int, index);
}

/* Whether diagonal @k is best entered by an insertion, and not by a deletion. */
static gboolean
inserts(const Search *search, int d, int k)
{
  return k == -d ||
         (k != d && *find_reach(search, d - 1, k - 1) < *find_reach(search, d - 1, k + 1));
}

/* The fewest differences, or -1 if there are too many. */
static int
count_differences(Search *search)
{
  for (int d = 0; d <= MAX_DIFFERENCES; d++) {
    g_array_set_size(search->reach, (d + 1) * (d + 1));
    for (int k = -d; k <= d; k += 2) {
      int x = 0;

      if (d > 0)
        x = inserts(search, d, k) ? *find_reach(search, d - 1, k + 1)
                                  : *find_reach(search, d - 1, k - 1) + 1;
      while (x < search->n_old && x - k < search->n_new &&
             search->equal(search->old[x], search->new[x - k]))
        x++;
      *find_reach(search, d, k) = x;
      if (x >= search->n_old && x - k >= search->n_new)
        return d;
    }
  }
  return -1;
}

static void
prepend_hunk(GArray *hunks, RpHunk hunk)
{
  RpHunk *next = hunks->len > 0 ? &g_array_index(hunks, RpHunk, 0) : NULL;

  if (next != NULL && next->old_start == hunk.old_start + hunk.old_length &&
      next->new_start == hunk.new_start + hunk.new_length)
    *next = (RpHunk){ hunk.old_start, hunk.old_length + next->old_length, hunk.new_start,
                      hunk.new_length + next->new_length };
  else
    g_array_prepend_val(hunks, hunk);
}

GArray *
rp_diff(const GPtrArray *old, const GPtrArray *new, GEqualFunc equal)
{
  g_autoptr(GArray) reach = g_array_new(FALSE, FALSE, sizeof(int));
  Search search = { old->pdata, new->pdata, equal, (int)old->len, (int)new->len, reach };
  GArray *hunks = g_array_new(FALSE, FALSE, sizeof(RpHunk));
  int differences;
  int k;

  while (search.n_old > 0 && search.n_new > 0 &&
         equal(search.old[search.n_old - 1], search.new[search.n_new - 1])) {
    search.n_old--;
    search.n_new--;
  }
  differences = count_differences(&search);
  if (differences < 0) {
    guint same = *find_reach(&search, 0, 0);

    prepend_hunk(hunks, (RpHunk){ same, search.n_old - same, same, search.n_new - same });
  }
  k = search.n_old - search.n_new;
  for (int d = differences; d > 0; d--) {
    gboolean is_insertion = inserts(&search, d, k);
    int x;

    k += is_insertion ? 1 : -1;
    x = *find_reach(&search, d - 1, k);
    prepend_hunk(hunks, (RpHunk){ x, !is_insertion, x - k, is_insertion });
  }
  return hunks;
}
