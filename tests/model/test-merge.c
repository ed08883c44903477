/* Three-way merges, and lining up sequences. */
#include "model/diff.h"
#include "model/document.h"
#include "model/json-writer.h"
#include "model/merge.h"
#include "model/path.h"
#include "support/fixtures.h"

/* A project with these members, in which ' stands for ". */
static RpNode *
make_project(const char *format, const char *members)
{
  g_autoptr(GString) text = g_string_new(format);

  g_string_replace(text, "…", members, 0);
  return rp_test_parse(g_strdelimit(text->str, "'", '"'));
}

/* A base, ours, theirs, the result, and the one conflict or NULL. */
typedef const char *const Case[5];

static void
check_cases(const char *format, Case *cases, guint n_cases)
{
  for (guint i = 0; i < n_cases; i++) {
    g_autoptr(RpNode) base = make_project(format, cases[i][0]);
    g_autoptr(RpNode) ours = make_project(format, cases[i][1]);
    g_autoptr(RpNode) theirs = make_project(format, cases[i][2]);
    g_autoptr(RpNode) expected = make_project(format, cases[i][3]);
    g_autoptr(GPtrArray) conflicts = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(RpNode) merged = rp_merge(base, ours, theirs, conflicts);
    g_autofree char *line = rp_json_format_line(merged);
    g_autofree char *expected_line = rp_json_format_line(expected);

    g_assert_cmpstr(line, ==, expected_line);
    g_assert_cmpuint(conflicts->len, ==, cases[i][4] != NULL);
    g_assert_cmpstr(conflicts->len > 0 ? conflicts->pdata[0] : NULL, ==, cases[i][4]);
  }
}

static void
test_things_merge_by_name_and_key(void)
{
  static Case cases[] = {
    { "", "'b': {}", "'a': {}", "'a': {}, 'b': {}" },
    { "'a': {}", "", "'a': {}, 'b': {}", "'b': {}" },
    { "'a': {}", "'a': { 'pace': 99 }", "'a': { 'sprite': 's' }",
      "'a': { 'sprite': 's', 'pace': 99 }" },
    { "'a': {}", "'a': { 'stats': { 'x': 1 } }", "'a': { 'stats': { 'y': 2 } }",
      "'a': { 'stats': { 'x': 1, 'y': 2 } }" },
    { "'a': { 'size': [1, 1] }", "'a': { 'size': [2, 1] }", "'a': { 'size': [1, 2] }",
      "'a': { 'size': [2, 1] }", "/characters/a/size" },
    { "'a': {}", "", "'a': { 'pace': 99 }, 'b': {}", "'b': {}", "/characters/a" },
    { "", "'a': { 'pace': 99 }", "'a': { 'bar': false }", "'a': { 'pace': 99 }", "/characters/a" },
  };

  check_cases("{ 'riposte': 1, 'characters': { … } }", cases, G_N_ELEMENTS(cases));
}

#define A "{ 'hurt': 1 },"
#define B "{ 'hurt': 2 },"
#define C "{ 'hurt': 3 },"
#define D "{ 'hurt': 4 },"
#define CRITICAL_B "{ 'hurt': 2, 'crit': true },"

static void
test_lists_merge_row_by_row(void)
{
  static Case cases[] = {
    { A B, C A B, A B D, C A B D },
    { A B, A CRITICAL_B, A B C, A CRITICAL_B C },
    { A B C, B C, A CRITICAL_B C, CRITICAL_B C },
    { A B, A CRITICAL_B, A D, A "{ 'hurt': 4, 'crit': true }" },
    { A B, A C, A D, A C, "/battles/b/commands/1/hurt" },
    { A, A B, A C, A B, "/battles/b/commands/1" },
    { A B C, A C, A CRITICAL_B C, A C, "/battles/b/commands/1" },
  };

  check_cases("{ 'riposte': 1, 'battles': { 'b': { 'commands': [ … ] } } }", cases,
              G_N_ELEMENTS(cases));
}

#define PROJECT(characters, cast, commands)                                                        \
  "'characters': {" characters "}, 'battles': { 'b': { 'cast': {" cast "}, 'commands': [" commands \
  "] } }"
#define AS(actor, character) "'" actor "': { 'character': '" character "' },"
#define BY(actor) "{ 'attacker': '" actor "' },"

static void
test_renames_are_followed(void)
{
  static Case cases[] = {
    /* The other side changes the renamed character, and casts it again. */
    { PROJECT("'a': {}", AS("A", "a"), A), PROJECT("'z': {}", AS("A", "z"), A),
      PROJECT("'a': { 'pace': 99 }", AS("A", "a") AS("B", "a"), A),
      PROJECT("'z': { 'pace': 99 }", AS("A", "z") AS("B", "z"), A) },
    /* They rename an actor and its character, and we give it a command. */
    { PROJECT("'a': {}", AS("A", "a"), BY("A")), PROJECT("'a': {}", AS("A", "a"), BY("A") BY("A")),
      PROJECT("'z': {}", AS("Z", "z"), BY("Z")),
      PROJECT("'z': {}", AS("Z", "z"), BY("Z") BY("Z")) },
    /* Nothing used it, so the new one may be another that only looks the same. */
    { PROJECT("'a': {}", "'A': {}", A), PROJECT("'z': {}", "'A': {}", A),
      PROJECT("'a': {}", AS("A", "a"), A), PROJECT("'z': {}", AS("A", "a"), A) },
    /* Either new one may be it. */
    { PROJECT("'a': {}", AS("A", "a"), A), PROJECT("'y': {}, 'z': {}", AS("A", "z"), A),
      PROJECT("'a': { 'pace': 99 }", AS("A", "a"), A), PROJECT("'y': {}, 'z': {}", AS("A", "z"), A),
      "/characters/a" },
    /* Each side gives it another name. */
    { PROJECT("'a': {}", AS("A", "a"), A), PROJECT("'y': {}", AS("A", "y"), A),
      PROJECT("'z': {}", AS("A", "z"), A), PROJECT("'y': {}, 'z': {}", AS("A", "y"), A),
      "/battles/b/cast/A/character" },
  };

  check_cases("{ 'riposte': 1, … }", cases, G_N_ELEMENTS(cases));
}

static void
test_marks_surround_only_the_conflict(void)
{
  static const char format[] = "{ 'riposte': 1, 'characters': { … } }";
  g_autoptr(RpNode) base = make_project(format, "'a': {}");
  g_autoptr(RpNode) ours = make_project(format, "'a': { 'pace': 20 }, 'b': {}");
  g_autoptr(RpNode) theirs = make_project(format, "'a': { 'pace': 30 }, 'c': {}");
  g_autoptr(GPtrArray) conflicts = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GBytes) bytes = rp_merge_to_bytes(base, ours, theirs, conflicts);

  rp_assert_contains(
      g_bytes_get_data(bytes, NULL),
      "<<<<<<< ours\n    \"a\": { \"pace\": 20 },\n=======\n    \"a\": { \"pace\": 30 },\n"
      ">>>>>>> theirs\n    \"b\": {},\n    \"c\": {}\n");
}

static GPtrArray *
roll_items(GRand *dice, guint count, int n_kinds)
{
  GPtrArray *items = g_ptr_array_new();

  for (guint i = 0; i < count; i++)
    g_ptr_array_add(items, GINT_TO_POINTER(g_rand_int_range(dice, 0, n_kinds)));
  return items;
}

static void
assert_hunks_explain(const GPtrArray *old, const GPtrArray *new)
{
  g_autoptr(GArray) hunks = rp_diff(old, new, g_direct_equal);
  guint from = 0;
  guint to = 0;

  for (guint i = 0; i <= hunks->len; i++) {
    RpHunk hunk =
        i < hunks->len ? g_array_index(hunks, RpHunk, i) : (RpHunk){ old->len, 0, new->len, 0 };

    for (; from < hunk.old_start; from++, to++)
      g_assert_true(old->pdata[from] == new->pdata[to]);
    g_assert_cmpuint(from, ==, hunk.old_start);
    g_assert_cmpuint(to, ==, hunk.new_start);
    from += hunk.old_length;
    to += hunk.new_length;
  }
}

static void
test_hunks_cover_every_difference(void)
{
  g_autoptr(GRand) dice = g_rand_new_with_seed(1);

  for (guint i = 0; i <= 1000; i++) {
    gboolean is_hopeless = i == 1000;
    g_autoptr(GPtrArray) old =
        is_hopeless ? roll_items(dice, 3100, 9999) : roll_items(dice, i % 9, 3);
    g_autoptr(GPtrArray) new = roll_items(dice, i % 7, 3);

    assert_hunks_explain(old, new);
  }
}

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  g_test_add_func("/merge/things-merge-by-name-and-key", test_things_merge_by_name_and_key);
  g_test_add_func("/merge/lists-merge-row-by-row", test_lists_merge_row_by_row);
  g_test_add_func("/merge/renames-are-followed", test_renames_are_followed);
  g_test_add_func("/merge/marks-surround-only-the-conflict", test_marks_surround_only_the_conflict);
  g_test_add_func("/merge/hunks-cover-every-difference", test_hunks_cover_every_difference);
  return g_test_run();
}
