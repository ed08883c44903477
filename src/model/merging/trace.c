#include "model/merging/trace.h"

#include <math.h>

#include "model/merging/hash.h"

/* A long list is lined up in pieces of at least this many rows. */
#define PIECE_ROWS 32
/* A changed row is compared with this many other changed rows on either side of it. */
#define RIVAL_REACH 16
#define UNLIKE G_MAXINT

/* One version of the list. Equal rows, in both versions, are of one sort. */
typedef struct {
  const RpNode *list;
  int length;
  int *sorts;
  int *partners; /* for each row, the one in the other version that it is lined up with */
  int *counts;   /* of each sort, among the rows that have no partner yet */
  int *latest;   /* of each sort, the last of those rows */
} Version;

typedef struct {
  Version old;
  Version new;
  int n_sorts;
} Tracer;

/* How far one row is from being another. */
typedef struct {
  int keys; /* two for each that is changed or removed, and one for each added; or UNLIKE */
  gboolean only_adds;
  double shift; /* by how much the numbers differ, in all */
} Distance;

static RpNode *
get_row(const Version *version, int index)
{
  return rp_node_get_nth(version->list, index);
}

/* Records are alike if most of what the old one says still stands, or all of it but one value. */
static Distance
measure(const Tracer *tracer, int old_index, int new_index)
{
  const RpNode *old = get_row(&tracer->old, old_index);
  const RpNode *new = get_row(&tracer->new, new_index);
  int n_added = (int)rp_node_get_length(new);
  int n_changed = 0;
  int n_same = 0;
  double shift = 0;

  if (rp_node_get_record_type(old) != rp_node_get_record_type(new))
    return (Distance){ UNLIKE };
  if (rp_node_get_kind(old) != RP_NODE_RECORD)
    return (Distance){ rp_node_equal(old, new) ? 0 : 2 };
  for (guint i = 0; i < rp_node_get_length(old); i++) {
    const RpNode *before = rp_node_get_nth(old, i);
    const RpNode *after = rp_node_get(new, rp_node_get_key(old, i));

    n_added -= after != NULL;
    if (rp_node_equal(before, after)) {
      n_same++;
    } else {
      n_changed++;
      shift += fabs(rp_node_as_number(before) - rp_node_as_number(after));
    }
  }
  if (n_changed > 0 && n_changed >= n_same && n_changed * n_same != 1)
    return (Distance){ UNLIKE };
  return (Distance){ 2 * n_changed + n_added, n_changed == 0, shift };
}

/* Sorting rows */

static Version
sort_rows(const RpNode *list, GHashTable *sorts, guint max_sorts)
{
  int length = (int)rp_node_get_length(list);
  Version version = { list,
                      length,
                      g_new(int, length + 1),
                      g_new(int, length + 1),
                      g_new0(int, max_sorts + 1),
                      g_new0(int, max_sorts + 1) };

  for (int i = 0; i < length; i++) {
    gpointer sort;

    if (!g_hash_table_lookup_extended(sorts, get_row(&version, i), NULL, &sort)) {
      sort = GUINT_TO_POINTER(g_hash_table_size(sorts));
      g_hash_table_insert(sorts, get_row(&version, i), sort);
    }
    version.sorts[i] = GPOINTER_TO_INT(sort);
    version.partners[i] = RP_UNPAIRED;
  }
  return version;
}

static void
clear_version(Version *version)
{
  g_free(version->sorts);
  g_free(version->partners);
  g_free(version->counts);
  g_free(version->latest);
}

static void
count_unpaired(Version *version, int n_sorts)
{
  for (int sort = 0; sort < n_sorts; sort++)
    version->counts[sort] = 0;
  for (int i = 0; i < version->length; i++) {
    if (version->partners[i] == RP_UNPAIRED) {
      version->counts[version->sorts[i]]++;
      version->latest[version->sorts[i]] = i;
    }
  }
}

/* Whether each version has just one row of @sort, of those counted. They are the same row. */
static gboolean
is_single(const Tracer *tracer, int sort)
{
  return tracer->old.counts[sort] == 1 && tracer->new.counts[sort] == 1;
}

/* The new index of an old row that is single, or RP_UNPAIRED. */
static int
find_twin(const Tracer *tracer, int old_index)
{
  int sort = tracer->old.sorts[old_index];

  return is_single(tracer, sort) ? tracer->new.latest[sort] : RP_UNPAIRED;
}

/* Lining up */

static int
price_pair(guint old_index, guint new_index, gpointer user_data)
{
  const Tracer *tracer = user_data;
  int old_sort = tracer->old.sorts[old_index];
  int new_sort = tracer->new.sorts[new_index];
  Distance distance;

  if (old_sort == new_sort)
    return 0;
  if (is_single(tracer, old_sort) || is_single(tracer, new_sort))
    return RP_UNPAIRED;
  distance = measure(tracer, (int)old_index, (int)new_index);
  return distance.keys != UNLIKE ? RP_ALIGNMENT_STEP + !distance.only_adds : RP_UNPAIRED;
}

/* @balance has a zero for each sort, and is left so. */
static void
align_piece(Tracer *tracer, RpHunk piece, int *balance)
{
  const int *old = tracer->old.sorts + piece.old_start;
  const int *new = tracer->new.sorts + piece.new_start;
  guint n_surplus = 0;

  for (guint i = 0; i < piece.new_length; i++)
    balance[new[i]]++;
  for (guint i = 0; i < piece.old_length; i++) {
    if (balance[old[i]] > 0)
      balance[old[i]]--;
    else
      n_surplus++;
  }
  for (guint i = 0; i < piece.new_length; i++)
    balance[new[i]] = 0;
  rp_align(piece, n_surplus, price_pair, tracer, tracer->old.partners);
}

/* Whether an old row is single, and has the same neighbours in both versions. */
static gboolean
is_landmark(const Tracer *tracer, int i)
{
  int twin = find_twin(tracer, i);

  return i > 0 && i + 1 < tracer->old.length && twin > 0 && twin + 1 < tracer->new.length &&
         tracer->old.sorts[i - 1] == tracer->new.sorts[twin - 1] &&
         tracer->old.sorts[i + 1] == tracer->new.sorts[twin + 1];
}

/* The longest chain of landmarks that is in order in both versions, by patience sorting. Returns
 * the first, and puts each one's successor in @next. */
static int
chain_landmarks(const Tracer *tracer, int *next)
{
  g_autofree int *heads = g_new(int, tracer->old.length + 1); /* of the best chain of each length */
  int n_heads = 0;

  for (int i = tracer->old.length - 1; i >= 0; i--) {
    int low = 0;

    if (!is_landmark(tracer, i))
      continue;
    for (int high = n_heads; low < high;) {
      int middle = (low + high) / 2;

      if (find_twin(tracer, heads[middle]) > find_twin(tracer, i))
        low = middle + 1;
      else
        high = middle;
    }
    next[i] = low > 0 ? heads[low - 1] : RP_UNPAIRED;
    heads[low] = i;
    n_heads = MAX(n_heads, low + 1);
  }
  return n_heads > 0 ? heads[n_heads - 1] : RP_UNPAIRED;
}

static void
align(Tracer *tracer)
{
  g_autofree int *next = g_new(int, tracer->old.length + 1);
  g_autofree int *balance = g_new0(int, tracer->n_sorts + 1);
  int from = 0;
  int to = 0;

  for (int i = chain_landmarks(tracer, next); i != RP_UNPAIRED; i = next[i]) {
    int twin = find_twin(tracer, i);

    if (i - from < PIECE_ROWS && twin - to < PIECE_ROWS)
      continue;
    align_piece(tracer, (RpHunk){ from, i - from, to, twin - to }, balance);
    tracer->old.partners[i] = twin;
    from = i + 1;
    to = twin + 1;
  }
  align_piece(tracer, (RpHunk){ from, tracer->old.length - from, to, tracer->new.length - to },
              balance);
  for (int i = 0; i < tracer->old.length; i++) {
    if (tracer->old.partners[i] != RP_UNPAIRED)
      tracer->new.partners[tracer->old.partners[i]] = i;
  }
}

/* Doubting edits */

/* A row that is neither unchanged in its place nor single. */
typedef struct {
  int index;
  int n_unchanged;   /* how many unchanged rows come before it */
  Distance distance; /* from its partner */
  gboolean is_doubted;
} Loose;

static GArray *
list_loose_rows(const Tracer *tracer, const Version *version)
{
  GArray *rows = g_array_new(FALSE, FALSE, sizeof(Loose));
  gboolean is_old = version == &tracer->old;
  int n_unchanged = 0;

  for (int i = 0; i < version->length; i++) {
    int partner = version->partners[i];
    Loose row = { i, n_unchanged, { UNLIKE } };

    if (partner != RP_UNPAIRED)
      row.distance = is_old ? measure(tracer, i, partner) : measure(tracer, partner, i);
    if (row.distance.keys == 0)
      n_unchanged++;
    else if (!is_single(tracer, version->sorts[i]))
      g_array_append_val(rows, row);
  }
  return rows;
}

/* Numbers say little, so they count only between @neighbours, and only by a wide margin. */
static gboolean
is_closer(Distance a, Distance b, gboolean neighbours)
{
  return a.keys < b.keys || (a.keys == b.keys && neighbours && 2 * a.shift < b.shift);
}

/* Sets @guess to the new row, if any, that @row is most like. Two rows that are more like each
 * other than like their partners put those pairs in doubt. */
static void
compare_with_rivals(const Tracer *tracer, Loose *row, Loose *rivals, int n_rivals, int *guess)
{
  int closest = UNLIKE;

  for (Loose *rival = rivals; rival < rivals + n_rivals; rival++) {
    Distance distance = measure(tracer, row->index, rival->index);
    gboolean neighbours = row->n_unchanged == rival->n_unchanged;

    if (distance.keys == UNLIKE || !is_closer(distance, rival->distance, neighbours))
      continue;
    if (is_closer(distance, row->distance, neighbours))
      row->is_doubted = rival->is_doubted = TRUE;
    if (distance.keys < closest) {
      closest = distance.keys;
      *guess = rival->index;
    }
  }
}

static void
part_doubted(const GArray *rows, Version *version, Version *other)
{
  for (guint i = 0; i < rows->len; i++) {
    const Loose *row = &g_array_index(rows, Loose, i);
    int *partner = &version->partners[row->index];

    if (row->is_doubted && *partner != RP_UNPAIRED) {
      other->partners[*partner] = RP_UNPAIRED;
      *partner = RP_UNPAIRED;
    }
  }
}

/* Parts the pairs that are in doubt, and marks as unsure each old row that may live on in some new
 * one. */
static void
doubt(Tracer *tracer, RpOldRow *fates)
{
  g_autoptr(GArray) old = list_loose_rows(tracer, &tracer->old);
  g_autoptr(GArray) new = list_loose_rows(tracer, &tracer->new);
  int n_rivals = MIN((int)new->len, 2 * RIVAL_REACH + 1);
  int near = 0;

  for (guint i = 0; i < old->len && n_rivals > 0; i++) {
    Loose *row = &g_array_index(old, Loose, i);
    RpOldRow *fate = &fates[row->index];
    int first;

    while (near < (int)new->len &&
           (g_array_index(new, Loose, near).n_unchanged < row->n_unchanged ||
            g_array_index(new, Loose, near).index < tracer->old.partners[row->index]))
      near++;
    first = CLAMP(near - RIVAL_REACH, 0, (int)new->len - n_rivals);
    compare_with_rivals(tracer, row, &g_array_index(new, Loose, first), n_rivals, &fate->to);
    if (fate->to != RP_UNPAIRED || n_rivals < (int)new->len)
      fate->fate = RP_FATE_UNSURE;
  }
  part_doubted(old, &tracer->old, &tracer->new);
  part_doubted(new, &tracer->new, &tracer->old);
}

/* Fates */

static void
add_hunk(const Tracer *tracer, RpTrace *trace, RpHunk hunk)
{
  int index = (int)trace->hunks->len;
  gboolean has_strangers = FALSE;

  for (guint i = hunk.new_start; i < hunk.new_start + hunk.new_length; i++) {
    int sort = tracer->new.sorts[i];

    trace->new[i] = is_single(tracer, sort)
                        ? (RpNewRow){ tracer->old.latest[sort], index }
                        : (RpNewRow){ RP_UNPAIRED, index, tracer->old.counts[sort] > 0 };
    has_strangers |= !is_single(tracer, sort);
  }
  for (guint i = hunk.old_start; i < hunk.old_start + hunk.old_length; i++) {
    RpOldRow *row = &trace->old[i];

    if (find_twin(tracer, (int)i) != RP_UNPAIRED)
      *row = (RpOldRow){ RP_FATE_MOVED, find_twin(tracer, (int)i) };
    else if (has_strangers)
      row->fate = RP_FATE_UNSURE;
    row->hunk = index;
  }
  g_array_append_val(trace->hunks, hunk);
}

static void
settle_fates(const Tracer *tracer, RpTrace *trace)
{
  int from = 0;
  int to = 0;

  for (int i = 0; i <= tracer->old.length; i++) {
    int partner = i < tracer->old.length ? tracer->old.partners[i] : tracer->new.length;

    if (partner == RP_UNPAIRED)
      continue;
    if (i > from || partner > to)
      add_hunk(tracer, trace, (RpHunk){ from, i - from, to, partner - to });
    trace->old[i] = (RpOldRow){ RP_FATE_KEPT, partner, RP_UNPAIRED };
    trace->new[partner] = (RpNewRow){ i, RP_UNPAIRED };
    from = i + 1;
    to = partner + 1;
  }
}

static void
count_sorts(Tracer *tracer)
{
  count_unpaired(&tracer->old, tracer->n_sorts);
  count_unpaired(&tracer->new, tracer->n_sorts);
}

RpTrace *
rp_trace_new(const RpNode *old, const RpNode *new)
{
  g_autoptr(GHashTable) sorts = rp_node_table_new();
  guint n_rows = rp_node_get_length(old) + rp_node_get_length(new);
  Tracer tracer = { sort_rows(old, sorts, n_rows) };
  RpTrace *trace = g_new(RpTrace, 1);

  tracer.new = sort_rows(new, sorts, n_rows);
  tracer.n_sorts = (int)g_hash_table_size(sorts);
  /* The ends of the lists count as one more kept row. */
  *trace =
      (RpTrace){ g_new(RpOldRow, tracer.old.length + 1), g_new(RpNewRow, tracer.new.length + 1),
                 g_array_new(FALSE, FALSE, sizeof(RpHunk)) };
  for (int i = 0; i < tracer.old.length; i++)
    trace->old[i] = (RpOldRow){ RP_FATE_DELETED, RP_UNPAIRED };
  count_sorts(&tracer);
  align(&tracer);
  doubt(&tracer, trace->old);
  count_sorts(&tracer);
  settle_fates(&tracer, trace);
  clear_version(&tracer.old);
  clear_version(&tracer.new);
  return trace;
}

void
rp_trace_free(RpTrace *trace)
{
  g_free(trace->old);
  g_free(trace->new);
  g_array_unref(trace->hunks);
  g_free(trace);
}
