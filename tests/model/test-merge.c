/* Three-way merges, and lining up sequences. */
#include <string.h>

#include "model/document/document.h"
#include "model/json/writer.h"
#include "model/merging/diff.h"
#include "model/merging/trees.h"
#include "model/merging/versions.h"
#include "model/tree/path.h"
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
    g_autoptr(RpNode) merged = rp_merge_trees(base, ours, theirs, RP_PREFER_OURS, conflicts);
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

static void
test_empty_folders_never_conflict(void)
{
  static Case cases[] = {
    { "'moves/a'", "'moves/a', 'moves/b'", "'moves/a', 'moves/c'",
      "'moves/a', 'moves/b', 'moves/c'" },
    { "'moves/a', 'moves/b'", "'moves/b'", "'moves/a', 'moves/b', 'moves/c'",
      "'moves/b', 'moves/c'" },
  };

  check_cases("{ 'riposte': 2, 'empty_folders': [ … ] }", cases, G_N_ELEMENTS(cases));
}

#define A "{ 'target': 'a', 'hurt': 1 },"
#define B "{ 'target': 'b', 'hurt': 2 },"
#define C "{ 'target': 'c', 'hurt': 3 },"
#define D "{ 'target': 'd', 'hurt': 4 },"
#define HARDER_A "{ 'target': 'a', 'hurt': 8 },"
#define HARDER_B "{ 'target': 'b', 'hurt': 9 },"
#define CRITICAL_B "{ 'target': 'b', 'hurt': 2, 'crit': true },"
#define ROW(index) "/battles/b/commands/" #index

static void
test_lists_merge_row_by_row(void)
{
  static Case cases[] = {
    { A B, C A B, A B D, C A B D },
    { A B, A CRITICAL_B, A B C, A CRITICAL_B C },
    { A B C, B C, A CRITICAL_B C, CRITICAL_B C },
    { A B, A CRITICAL_B, A HARDER_B, A "{ 'target': 'b', 'hurt': 9, 'crit': true }" },
    { A B, A HARDER_B, A "{ 'target': 'b', 'hurt': 5 }", A HARDER_B, ROW(1) "/hurt" },
    { A, A B, A C, A B, ROW(1) },
    { A B C, A C, A CRITICAL_B C, A C, ROW(1) },
    /* Moved rows. */
    { B A C D, A C D B, CRITICAL_B A C D, A C D CRITICAL_B },
    { A B C D, B C D A, B C D, B C D },
    { A B C D, B C D A, B C D A, B C D A },
    { A B C D, B C A D, B C D A, B C A D, ROW(0) },
    { A B C D, B C D HARDER_A, B C D, B C D HARDER_A, ROW(0) },
    { A B C, B A C, A D B C, B A C, ROW(0) },
    { A B C, C A, A D B C, C A, ROW(0) },
    /* An edit stays with its row, and never passes to one that took its place. */
    { A B C, HARDER_B D C, A CRITICAL_B C, "{ 'target': 'b', 'hurt': 9, 'crit': true }," D C },
    { A B, A D, A CRITICAL_B, A D, ROW(1) },
    /* Repeated rows. */
    { B B B, HARDER_B B B, B B CRITICAL_B, HARDER_B B CRITICAL_B },
    { B B, B, CRITICAL_B B, B, ROW(0) },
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
      PROJECT("'a': {}", AS("A", "a"), A), PROJECT("'z': {}", AS("A", "a"), A), "/characters/a" },
    /* We delete an actor, and they give it a command. */
    { PROJECT("'a': {}", AS("A", "a") AS("B", "a"), BY("A")),
      PROJECT("'a': {}", AS("A", "a"), BY("A")),
      PROJECT("'a': {}", AS("A", "a") AS("B", "a"), BY("A") BY("B")),
      PROJECT("'a': {}", AS("A", "a"), BY("A") BY("B")), "/battles/b/cast/B" },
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

#define X "'x': {},"
#define Y "'y': {},"
#define Z "'z': {},"

static void
test_a_cast_keeps_the_order_of_both_sides(void)
{
  static Case cases[] = {
    { X Y, X Y Z, Y X, Y X Z },
    { X Y, "'x': { 'slot': 2 }," Y, Z X Y, Z "'x': { 'slot': 2 }," Y },
    { X, X Y, X Z, X Y Z },
    { X Y Z, Y X Z, Y Z X, Y X Z, "/battles/b/cast" },
  };

  check_cases("{ 'riposte': 1, 'battles': { 'b': { 'cast': { … } } } }", cases,
              G_N_ELEMENTS(cases));
}

static GBytes *
make_text(const char *characters)
{
  char *text = g_strdup_printf("{ 'riposte': 2, 'characters': {\n%s\n} }\n", characters);

  return g_bytes_new_take(g_strdelimit(text, "'", '"'), strlen(text));
}

/* The merged file, with ' for ". It has marks exactly if there are conflicts. */
static char *
merge_texts(const char *base, const char *ours, const char *theirs)
{
  g_autoptr(GBytes) base_text = make_text(base);
  g_autoptr(GBytes) our_text = make_text(ours);
  g_autoptr(GBytes) their_text = make_text(theirs);
  g_autoptr(GPtrArray) conflicts = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GBytes) merged = rp_merge_versions(base_text, our_text, their_text, conflicts);
  char *text = g_strndup(g_bytes_get_data(merged, NULL), g_bytes_get_size(merged));

  g_assert_cmpint(strstr(text, "<<<<<<<") != NULL, ==, conflicts->len > 0);
  if (conflicts->len == 0)
    rp_node_unref(rp_test_parse(text));
  return g_strdelimit(text, "\"", '\'');
}

/* In each case, the last text is part of what merging the first three gives. */
static void
check_texts(Case *cases, guint n_cases)
{
  for (guint i = 0; i < n_cases; i++) {
    g_autofree char *merged = merge_texts(cases[i][0], cases[i][1], cases[i][2]);

    rp_assert_contains(merged, cases[i][3]);
  }
}

#define MARKED(ours, theirs) "<<<<<<< ours\n" ours "\n=======\n" theirs "\n>>>>>>> theirs\n"
#define PACE(ms) "    'a': { 'pace': " #ms " },"

static void
test_every_conflict_is_marked(void)
{
  static Case cases[] = {
    { "'a': {}", PACE(20) X, PACE(30) Y, MARKED(PACE(20), PACE(30)) "    'x': {},\n    'y': {}\n" },
    /* A version does not load. */
    { X, PACE(20), PACE(true), MARKED(PACE(20), PACE(true)) },
    { X, "'a", PACE(20), MARKED("'a", PACE(20)) },
    { "]", X, Y, MARKED(X, Y) },
    /* The ancestors disagree. */
    { MARKED(PACE(20), PACE(30)), PACE(20) X, PACE(30) X, MARKED(PACE(20), PACE(30)) },
    { MARKED(PACE(20), PACE(30)), PACE(20) X, PACE(40) X, MARKED(PACE(20), PACE(40)) },
    { MARKED(PACE(20), PACE(30)), PACE(30) X, PACE(30) Y, PACE(30) "\n    'x': {},\n    'y': {}" },
  };

  check_texts(cases, G_N_ELEMENTS(cases));
}

#define RULES(rows) "'a': { 'rules': [\n" rows "] }"
#define RULE(move, comment) "        { 'move': '" #move "' }," comment "\n"
#define LAST "        { 'move': 'last' }"

static void
test_comments_stay_beside_their_rows(void)
{
  static Case cases[] = {
    { X Z, "/* one */\n" X Z, X "// two\n" Z, "    /* one */\n    'x': {}, // two\n    'z'" },
    { X "// old\n" Z, X "// new\n" Z, X "// old\n" Y Z, "'x': {}, // new\n    'y'" },
    { X "// old\n" Z, X "// one\n" Z, X "// two\n" Z, "'x': {}, // one\n    // two\n" },
    /* The editor saved their side. */
    { X "// old\n", X "// old\n" Z, X Y, "'x': {}, // old\n" },
    { X "// old\n" Z, X "// old\n" Y Z, Z, "{\n    'y': {},\n    'z': {}\n  }" },
    { RULES(RULE(p, "") RULE(q, "") RULE(r, "") LAST),
      RULES(RULE(q, "") RULE(r, "") RULE(p, "") LAST),
      RULES(RULE(p, " // first") RULE(q, "") RULE(r, "") LAST), RULE(p, " // first") LAST },
  };

  check_texts(cases, G_N_ELEMENTS(cases));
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
  g_test_add_func("/merge/a-cast-keeps-the-order-of-both-sides",
                  test_a_cast_keeps_the_order_of_both_sides);
  g_test_add_func("/merge/every-conflict-is-marked", test_every_conflict_is_marked);
  g_test_add_func("/merge/comments-stay-beside-their-rows", test_comments_stay_beside_their_rows);
  g_test_add_func("/merge/hunks-cover-every-difference", test_hunks_cover_every_difference);
  g_test_add_func("/merge/empty-folders-never-conflict", test_empty_folders_never_conflict);
  return g_test_run();
}
