/* Each side's change is a set of hunks between the rows that it kept. Where the two sides clash,
 * the one that gives way takes its hunk back, and what is left of both can be played together. */
#include "model/merging/rows.h"

#include "model/merging/trace.h"

typedef struct {
  gboolean is_shared; /* the other side has the very same hunk */
  gboolean is_withdrawn;
  gboolean is_reported;
} HunkState;

typedef struct {
  const RpNode *list;
  RpTrace *trace;
  HunkState *states;
  guint next; /* the first hunk that is not yet played */
} Side;

typedef struct {
  const RpNode *base;
  Side ours;
  Side theirs;
  Side *yielder; /* which of them gives way */
  RpRowsFlags flags;
  guint8 *clashes; /* for each row of the base and for its end, whether a conflict starts there */
  GArray *rows;
} Weave;

static RpHunk
get_hunk(const Side *side, guint index)
{
  return g_array_index(side->trace->hunks, RpHunk, index);
}

static guint
get_end(RpHunk hunk)
{
  return hunk.old_start + hunk.old_length;
}

static RpFate
get_fate(const Side *side, guint row)
{
  const RpOldRow *old = &side->trace->old[row];

  return old->fate == RP_FATE_KEPT || side->states[old->hunk].is_withdrawn ? RP_FATE_KEPT
                                                                           : old->fate;
}

/* What @side has of a row of the base. */
static RpNode *
get_version(const Weave *weave, const Side *side, guint row)
{
  const RpOldRow *old = &side->trace->old[row];

  if (old->fate == RP_FATE_KEPT)
    return rp_node_get_nth(side->list, old->to);
  return get_fate(side, row) != RP_FATE_DELETED ? rp_node_get_nth(weave->base, row) : NULL;
}

/* Clashes */

/* Takes a hunk back, with those that its rows were moved to or from, so that none is lost or
 * doubled. */
static void
withdraw(Side *side, int first)
{
  g_autoptr(GArray) pending = g_array_new(FALSE, FALSE, sizeof(int));
  const RpTrace *trace = side->trace;

  g_array_append_val(pending, first);
  for (guint next = 0; next < pending->len; next++) {
    int index = g_array_index(pending, int, next);
    RpHunk hunk;

    if (index == RP_UNPAIRED || side->states[index].is_withdrawn)
      continue;
    side->states[index].is_withdrawn = TRUE;
    hunk = get_hunk(side, index);
    for (guint i = hunk.old_start; i < get_end(hunk); i++) {
      if (trace->old[i].to != RP_UNPAIRED)
        g_array_append_val(pending, trace->new[trace->old[i].to].hunk);
    }
    for (guint i = hunk.new_start; i < hunk.new_start + hunk.new_length; i++) {
      if (trace->new[i].from != RP_UNPAIRED)
        g_array_append_val(pending, trace->old[trace->new[i].from].hunk);
    }
  }
}

/* Whether a side's hunk, which may be RP_UNPAIRED, is part of a conflict already. Now it is. */
static gboolean
report(Side *side, int hunk)
{
  gboolean was_reported = hunk != RP_UNPAIRED && side->states[hunk].is_reported;

  if (hunk != RP_UNPAIRED)
    side->states[hunk].is_reported = TRUE;
  return was_reported;
}

static void
clash(Weave *weave, guint row, int our_hunk, int their_hunk)
{
  gboolean ours_is_known = report(&weave->ours, our_hunk);
  gboolean theirs_is_known = report(&weave->theirs, their_hunk);

  weave->clashes[row] |= !ours_is_known && !theirs_is_known;
  withdraw(weave->yielder, weave->yielder == &weave->ours ? our_hunk : their_hunk);
}

/* Whether the row at @i of our list and that at @j of theirs are equal, and of one origin. */
static gboolean
is_same_row(const Weave *weave, guint i, guint j)
{
  return weave->ours.trace->new[i].from ==
         weave->theirs.trace->new[j].from &&rp_node_equal(rp_node_get_nth(weave->ours.list, i),
                                                          rp_node_get_nth(weave->theirs.list, j));
}

/* Among repeated rows, hunks that look the same may be about different ones. */
static gboolean
is_same_hunk(const Weave *weave, RpHunk ours, RpHunk theirs)
{
  if (ours.old_start != theirs.old_start || ours.old_length != theirs.old_length ||
      ours.new_length != theirs.new_length)
    return FALSE;
  for (guint i = 0; i < ours.new_length; i++) {
    if (!is_same_row(weave, ours.new_start + i, theirs.new_start + i) ||
        weave->ours.trace->new[ours.new_start + i].is_repeat)
      return FALSE;
  }
  return TRUE;
}

/* Whether two hunks that touch may bring one new row twice. Its place in each is at an end. */
static gboolean
may_double(const Weave *weave, RpHunk ours, RpHunk theirs)
{
  guint our_last = ours.new_start + ours.new_length - 1;
  guint their_last = theirs.new_start + theirs.new_length - 1;

  return is_same_row(weave, ours.new_start, theirs.new_start) ||
         is_same_row(weave, ours.new_start, their_last) ||
         is_same_row(weave, our_last, theirs.new_start) || is_same_row(weave, our_last, their_last);
}

/* Whether @insertion, which lies within a hunk of @other, is next to a row that may live on. */
static gboolean
is_left_behind(RpHunk insertion, const Side *other)
{
  const RpOldRow *after = &other->trace->old[insertion.old_start];

  return insertion.old_length == 0 &&
         (after[-1].fate != RP_FATE_DELETED || after->fate != RP_FATE_DELETED);
}

/* Whether the order of the rows is in doubt where two different hunks touch or overlap. */
static gboolean
hunks_clash(const Weave *weave, RpHunk ours, RpHunk theirs)
{
  gboolean both_add = ours.new_length > 0 && theirs.new_length > 0;

  if (ours.old_start < get_end(theirs) && theirs.old_start < get_end(ours))
    return both_add || is_left_behind(ours, &weave->theirs) || is_left_behind(theirs, &weave->ours);
  return both_add && !(weave->flags & RP_ROWS_SHARE_PLACES) &&
         (ours.old_length + theirs.old_length == 0 || may_double(weave, ours, theirs));
}

static void
compare_hunks(Weave *weave)
{
  guint i = 0;
  guint j = 0;

  while (i < weave->ours.trace->hunks->len && j < weave->theirs.trace->hunks->len) {
    RpHunk ours = get_hunk(&weave->ours, i);
    RpHunk theirs = get_hunk(&weave->theirs, j);
    guint start = MAX(ours.old_start, theirs.old_start);

    if (is_same_hunk(weave, ours, theirs))
      weave->ours.states[i].is_shared = weave->theirs.states[j].is_shared = TRUE;
    else if (start <= MIN(get_end(ours), get_end(theirs)) && hunks_clash(weave, ours, theirs))
      clash(weave, MIN(ours.old_start, theirs.old_start), (int)i, (int)j);
    if (get_end(ours) < get_end(theirs))
      i++;
    else
      j++;
  }
}

/* Whether the other side has done the same as @side did with a row that it did not keep. */
static gboolean
is_shared(const Side *side, const RpOldRow *row)
{
  int destination = row->to != RP_UNPAIRED ? side->trace->new[row->to].hunk : RP_UNPAIRED;

  return (row->fate == RP_FATE_MOVED || side->states[row->hunk].is_shared) &&
         (destination == RP_UNPAIRED || side->states[destination].is_shared);
}

/* Whether what @side did to a row that it did not keep rules out what @other did. */
static gboolean
rules_out(const Weave *weave, const Side *side, const Side *other, guint row)
{
  const RpOldRow *own = &side->trace->old[row];
  RpFate other_fate = other->trace->old[row].fate;

  if (own->fate == RP_FATE_KEPT)
    return FALSE;
  if (other_fate == RP_FATE_KEPT)
    return own->fate != RP_FATE_MOVED &&
           !rp_node_equal(get_version(weave, other, row), rp_node_get_nth(weave->base, row));
  if (own->fate == RP_FATE_DELETED || (own->fate == RP_FATE_MOVED && other_fate == RP_FATE_DELETED))
    return FALSE;
  return !is_shared(side, own);
}

static void
compare_rows(Weave *weave)
{
  for (guint i = 0; i < rp_node_get_length(weave->base); i++) {
    if (rules_out(weave, &weave->ours, &weave->theirs, i) ||
        rules_out(weave, &weave->theirs, &weave->ours, i))
      clash(weave, i, weave->ours.trace->old[i].hunk, weave->theirs.trace->old[i].hunk);
  }
}

/* Playing both sides */

static void
add_base_row(Weave *weave, guint row)
{
  RpRowVersions versions = { rp_node_get_nth(weave->base, row),
                             get_version(weave, &weave->ours, row),
                             get_version(weave, &weave->theirs, row) };

  g_array_append_val(weave->rows, versions);
}

/* Plays the next hunk of @side if it starts at @row, and is or is not a bare insertion. */
static void
play_hunk(Weave *weave, Side *side, guint row, gboolean is_insertion)
{
  RpHunk hunk =
      side->next < side->trace->hunks->len ? get_hunk(side, side->next) : (RpHunk){ G_MAXUINT };
  HunkState state;

  if (hunk.old_start != row || (hunk.old_length == 0) != is_insertion)
    return;
  state = side->states[side->next++];
  if (state.is_withdrawn || (state.is_shared && side == weave->yielder))
    return;
  for (guint i = hunk.new_start; i < hunk.new_start + hunk.new_length; i++) {
    RpNode *added = rp_node_get_nth(side->list, i);

    if (side->trace->new[i].from != RP_UNPAIRED)
      add_base_row(weave, side->trace->new[i].from);
    else
      g_array_append_vals(weave->rows, &(RpRowVersions){ NULL, added, added }, 1);
  }
}

static void
play(Weave *weave)
{
  guint length = rp_node_get_length(weave->base);

  for (guint i = 0; i <= length; i++) {
    if (weave->clashes[i])
      g_array_append_vals(weave->rows, &(RpRowVersions){ 0 }, 1);
    play_hunk(weave, &weave->ours, i, TRUE);
    play_hunk(weave, &weave->theirs, i, TRUE);
    play_hunk(weave, &weave->ours, i, FALSE);
    play_hunk(weave, &weave->theirs, i, FALSE);
    if (i < length && get_fate(&weave->ours, i) == RP_FATE_KEPT &&
        get_fate(&weave->theirs, i) == RP_FATE_KEPT)
      add_base_row(weave, i);
  }
}

static Side
trace_side(const RpNode *base, const RpNode *list)
{
  RpTrace *trace = rp_trace_new(base, list);

  return (Side){ list, trace, g_new0(HunkState, trace->hunks->len + 1) };
}

static void
clear_side(Side *side)
{
  rp_trace_free(side->trace);
  g_free(side->states);
}

GArray *
rp_merge_rows(const RpNode *base, const RpNode *ours, const RpNode *theirs, RpRowsFlags flags)
{
  g_autofree guint8 *clashes = g_new0(guint8, rp_node_get_length(base) + 1);
  Weave weave = {
    base,           trace_side(base, ours), trace_side(base, theirs),
    .flags = flags, .clashes = clashes,     .rows = g_array_new(FALSE, FALSE, sizeof(RpRowVersions))
  };

  weave.yielder = flags & RP_ROWS_PREFER_THEIRS ? &weave.ours : &weave.theirs;
  compare_hunks(&weave);
  compare_rows(&weave);
  play(&weave);
  clear_side(&weave.ours);
  clear_side(&weave.theirs);
  return weave.rows;
}
