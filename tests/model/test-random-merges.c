/* Random changes to a list on two branches, judged by an oracle that knows which row is which.
 *
 * The files show only what the rows say. Some histories leave the same files as others, so a branch
 * makes just one change to a list with repeated rows. A longer run meets rare trials in which two
 * rows trade places and the files do not tell which moved; a row that is inserted beside them may
 * then land on either side. */
#include <string.h>

#include "model/document/document.h"
#include "model/json/writer.h"
#include "model/merging/trees.h"
#include "model/tree/path.h"
#include "support/fixtures.h"

#define N_TRIALS 300
#define MAX_ROWS 16
#define N_IDS 32

/* A sort of list. In its row, # stands for what sets rows apart, and @ and $ for two values. */
typedef struct {
  const char *project;
  const char *path;
  const char *row;
} Kind;

static const Kind kinds[] = {
  { "'battles': { 'b': { 'commands': […] } }", "/battles/b/commands",
    "{ 'attacker': 'a#', 'target': 't#', 'cmd': 'c#', 'hurt': @, 'round': $ }" },
  { "'moves': { 'm': { 'steps': […] } }", "/moves/m/steps",
    "{ 'do': 'jump', 'when': #, 'note': #, 'memo': #, 'ms': @, 'height': $ }" },
  { "'machines': { 'm': { 'transitions': […] } }", "/machines/m/transitions",
    "{ 'event': 'e#', 'from': 'f#', 'to': 't#', 'when': @, 'after': $ }" },
  { "'characters': { 'c': { 'rules': […] } }", "/characters/c/rules",
    "{ 'move': 'm#', 'note': #, 'memo': #, 'when': @, 'weight': $ }" },
  { "'sprites': { 's': { 'clips': { 'c': { 'sequence': […] } } } }", "/sprites/s/clips/c/sequence",
    "{ 'cell': #, 'name': 'n#', 'image': '#.png', 'ms': @, 'pivot': [$, 0] }" },
  { "'battles': { 'b': { 'cast': {…} } }", "/battles/b/cast",
    "'a#': { 'slot': @, 'encounter': $ }" },
};

typedef struct {
  int id; /* the row's true identity, which no file shows */
  int sort;
  int values[2];
  gboolean is_moved;
} Row;

typedef struct {
  Row rows[MAX_ROWS];
  int length;
} List;

typedef enum {
  EDIT,
  INSERT,
  DELETE,
  MOVE,
  N_CHANGES
} Change;

static void
insert_row(List *list, int index, Row row)
{
  memmove(&list->rows[index + 1], &list->rows[index], (list->length++ - index) * sizeof row);
  list->rows[index] = row;
}

static Row
remove_row(List *list, int index)
{
  Row row = list->rows[index];

  memmove(&list->rows[index], &list->rows[index + 1], (--list->length - index) * sizeof row);
  return row;
}

static int
find_row(const List *list, int id)
{
  for (int i = 0; i < list->length; i++) {
    if (list->rows[i].id == id)
      return i;
  }
  return -1;
}

static RpNode *
make_project(const Kind *kind, const List *list)
{
  g_autoptr(GString) rows = g_string_new(NULL);
  g_autoptr(GString) text = g_string_new(NULL);

  for (const Row *row = list->rows; row < list->rows + list->length; row++) {
    for (const char *c = kind->row; *c != '\0'; c++) {
      if (*c == '#' || *c == '@' || *c == '$')
        g_string_append_printf(rows, "%d", *c == '#' ? row->sort : row->values[*c == '$']);
      else
        g_string_append_c(rows, *c);
    }
    g_string_append_c(rows, ',');
  }
  g_string_printf(text, "{ 'riposte': 2, %s }", kind->project);
  g_string_replace(text, "…", rows->str, 1);
  return rp_test_parse(g_strdelimit(text->str, "'", '"'));
}

/* Changes the rows from @first up to @end. @fresh is a number that nothing has used. */
static void
change(GRand *dice, List *list, int first, int end, int fresh, int copied_sort)
{
  int index = g_rand_int_range(dice, first, end);
  Row row;

  switch ((Change)g_rand_int_range(dice, 0, N_CHANGES)) {
  case EDIT:
    list->rows[index].values[g_rand_boolean(dice)] = fresh;
    break;
  case INSERT:
    insert_row(list, g_rand_int_range(dice, first, end + 1),
               (Row){ fresh, copied_sort >= 0 ? copied_sort : fresh, { 1, 1 } });
    break;
  case DELETE:
    remove_row(list, index);
    break;
  default:
    row = remove_row(list, index);
    row.is_moved = TRUE;
    insert_row(list, g_rand_int_range(dice, first, end), row);
  }
}

/* The oracle */

typedef struct {
  List base;
  List sides[2];
} History;

/* Gathers the rows that the merge must have. Returns FALSE if the sides truly conflict. */
static gboolean
expect_rows(const History *history, List *expected)
{
  for (int id = 0; id < N_IDS; id++) {
    int base = find_row(&history->base, id);
    int ours = find_row(&history->sides[0], id);
    int theirs = find_row(&history->sides[1], id);
    Row row;

    if (ours < 0 && theirs < 0)
      continue;
    row = ours >= 0 ? history->sides[0].rows[ours] : history->sides[1].rows[theirs];
    if (base >= 0 && (ours < 0 || theirs < 0)) {
      if (row.values[0] != 1 || row.values[1] != 1)
        return FALSE;
      continue;
    }
    for (int i = 0; i < 2 && base >= 0; i++) {
      int value = history->sides[1].rows[theirs].values[i];

      if (value != 1 && row.values[i] != 1)
        return FALSE;
      row.values[i] = MAX(row.values[i], value);
    }
    expected->rows[expected->length++] = row;
  }
  return TRUE;
}

/* Whether a side has row @a before row @b, and the other side has moved neither. */
static gboolean
must_precede(const History *history, int a, int b)
{
  for (int i = 0; i < 2; i++) {
    const List *side = &history->sides[i];
    const List *other = &history->sides[1 - i];
    gboolean is_moved = FALSE;

    for (int j = 0; j < other->length; j++)
      is_moved |= other->rows[j].is_moved && (other->rows[j].id == a || other->rows[j].id == b);
    if (!is_moved && find_row(side, a) >= 0 && find_row(side, a) < find_row(side, b))
      return TRUE;
  }
  return FALSE;
}

/* Whether the rows of @merged from @index on can be those of @expected that are not in @taken, in a
 * rightful order. @spelt holds the expected rows as nodes. */
static gboolean
can_match(const History *history, const List *expected, const RpNode *spelt, const RpNode *merged,
          guint index, guint taken)
{
  if (index == rp_node_get_length(merged))
    return (int)index == expected->length;
  for (int i = 0; i < expected->length; i++) {
    gboolean fits = !(taken & 1U << i) &&
                    rp_node_get_key(spelt, i) == rp_node_get_key(merged, index) &&
                    rp_node_equal(rp_node_get_nth(spelt, i), rp_node_get_nth(merged, index));

    for (int j = 0; fits && j < expected->length; j++)
      fits =
          !(taken & 1U << j) || !must_precede(history, expected->rows[i].id, expected->rows[j].id);
    if (fits && can_match(history, expected, spelt, merged, index + 1, taken | 1U << i))
      return TRUE;
  }
  return FALSE;
}

static gboolean
is_right(const Kind *kind, const History *history, RpNode *merged)
{
  List expected = { 0 };
  g_autoptr(RpNode) spelt = expect_rows(history, &expected) ? make_project(kind, &expected) : NULL;

  return spelt != NULL && can_match(history, &expected, rp_path_lookup(spelt, kind->path),
                                    rp_path_lookup(merged, kind->path), 0, 0);
}

/* Fails if the merge is clean and wrong, or if it @must_merge and does not. Returns whether it is
 * clean. */
static gboolean
judge(const Kind *kind, const History *history, gboolean must_merge)
{
  g_autoptr(RpNode) base = make_project(kind, &history->base);
  g_autoptr(RpNode) ours = make_project(kind, &history->sides[0]);
  g_autoptr(RpNode) theirs = make_project(kind, &history->sides[1]);
  g_autoptr(GPtrArray) conflicts = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(RpNode) merged = NULL;

  /* A change that leaves no trace, or the same trace as the other side's, cannot be told. */
  if (rp_node_equal(base, ours) || rp_node_equal(base, theirs) || rp_node_equal(ours, theirs))
    return FALSE;
  merged = rp_merge_trees(base, ours, theirs, RP_PREFER_OURS, conflicts);
  if (conflicts->len > 0 ? must_merge : !is_right(kind, history, merged))
    g_error("%u conflicts\nbase   %s\nours   %s\ntheirs %s\nmerged %s", conflicts->len,
            rp_json_format_line(base), rp_json_format_line(ours), rp_json_format_line(theirs),
            rp_json_format_line(merged));
  return conflicts->len == 0;
}

static History
start_history(GRand *dice, int length, int n_sorts)
{
  History history = { .base.length = length };

  for (int i = 0; i < length; i++)
    history.base.rows[i] =
        (Row){ i, n_sorts > 0 ? g_rand_int_range(dice, 0, n_sorts) : i, { 1, 1 } };
  history.sides[0] = history.sides[1] = history.base;
  return history;
}

static void
test_a_merge_is_right_or_a_conflict(gconstpointer kind)
{
  g_autoptr(GRand) dice = g_rand_new_with_seed(1);
  int n_clean = 0;

  for (int trial = 0; trial < N_TRIALS; trial++) {
    gboolean repeats = trial % 2 == 0 && ((const Kind *)kind)->row[0] == '{';
    History history = start_history(dice, g_rand_int_range(dice, 4, 9), repeats ? 3 : 0);

    for (int i = 0; i < 2; i++) {
      List *side = &history.sides[i];

      for (int n = repeats ? 1 : g_rand_int_range(dice, 1, 4); n > 0; n--)
        change(dice, side, 0, side->length, MAX_ROWS + 4 * i + n, repeats ? trial % 5 - 2 : -1);
    }
    n_clean += judge(kind, &history, FALSE);
  }
  g_assert_cmpint(n_clean, >, N_TRIALS / 3);
}

/* The sides keep to the two ends of a list, and leave three rows between them alone. */
static void
test_changes_that_lie_apart_merge(gconstpointer kind)
{
  g_autoptr(GRand) dice = g_rand_new_with_seed(2);

  for (int trial = 0; trial < N_TRIALS / 2; trial++) {
    History history = start_history(dice, 11, 0);
    List *front = &history.sides[trial % 2];
    List *back = &history.sides[1 - trial % 2];

    for (int n = 0; n < 2; n++) {
      change(dice, front, 0, front->length - 7, MAX_ROWS + n, -1);
      change(dice, back, 7, back->length, MAX_ROWS + 4 + n, -1);
    }
    judge(kind, &history, TRUE);
  }
}

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  for (const Kind *kind = kinds; kind < kinds + G_N_ELEMENTS(kinds); kind++) {
    g_autofree char *right =
        g_strconcat("/random-merges/right-or-a-conflict", strrchr(kind->path, '/'), NULL);
    g_autofree char *apart =
        g_strconcat("/random-merges/changes-that-lie-apart-merge", strrchr(kind->path, '/'), NULL);

    g_test_add_data_func(right, kind, test_a_merge_is_right_or_a_conflict);
    g_test_add_data_func(apart, kind, test_changes_that_lie_apart_merge);
  }
  return g_test_run();
}
