/* riposte-cli merge as the merge driver of real git. */
#include "model/document/document.h"
#include "model/tree/path.h"
#include "support/fixtures.h"

#define PROJECT "game/a.riposte.json"

#define git(...)                                                                                \
  rp_test_run((const char *const[]){ "git", "-C", rp_test_path("game"), "-c", "user.name=Test", \
                                     "-c", "user.email=test@example.invalid", __VA_ARGS__, NULL })

static void
expect_success(RpTestOutput *output)
{
  if (output->status != 0)
    g_error("git failed: %s%s", output->out, output->err);
  rp_test_output_free(output);
}

static void
commit_moves(const char *moves)
{
  g_autofree char *text = g_strdup_printf("{ 'riposte': 1, 'moves': { %s } }", moves);
  g_autoptr(RpNode) root = rp_test_parse(g_strdelimit(text, "'", '"'));
  g_autoptr(GBytes) bytes = rp_document_to_bytes(root);

  rp_test_write(PROJECT, g_bytes_get_data(bytes, NULL));
  expect_success(git("add", "."));
  expect_success(git("commit", "--message", "Change the moves"));
}

static void
make_branches(const char *base, const char *ours, const char *theirs)
{
  g_autofree char *cli = g_shell_quote(RP_TEST_CLI);
  g_autofree char *driver = g_strconcat(cli, " merge --name %P %O %A %B", NULL);

  rp_test_write("game/.gitattributes", "*.riposte.json merge=riposte\n");
  expect_success(git("init", "--initial-branch", "main"));
  expect_success(git("config", "merge.riposte.driver", driver));
  commit_moves(base);
  expect_success(git("switch", "--create", "other"));
  commit_moves(theirs);
  expect_success(git("switch", "main"));
  commit_moves(ours);
}

static RpTestOutput *
merge_branches(const char *base, const char *ours, const char *theirs)
{
  make_branches(base, ours, theirs);
  return git("merge", "--no-edit", "other");
}

static void
test_new_moves_and_different_fields_merge_cleanly(void)
{
  g_autoptr(RpNode) merged = NULL;
  RpNode *step;

  expect_success(merge_branches("'a': { 'steps': [{ 'do': 'jump' }] }",
                                "'a': { 'steps': [{ 'do': 'jump', 'ms': 1 }] }, 'b': {}",
                                "'a': { 'steps': [{ 'do': 'jump', 'height': 2 }] }, 'c': {}"));
  merged = rp_test_load(rp_test_path(PROJECT));
  step = rp_path_lookup(merged, "/moves/a/steps/0");
  g_assert_cmpuint(rp_node_get_length(rp_node_get(merged, "moves")), ==, 3);
  g_assert_cmpint(rp_node_get_int(step, "ms"), ==, 1);
  g_assert_cmpint(rp_node_get_int(step, "height"), ==, 2);
}

static void
test_a_conflict_is_named_and_marked(void)
{
  g_autoptr(RpTestOutput) merge =
      merge_branches("'a': {}", "'a': { 'amount': 1 }", "'a': { 'amount': 2 }");
  g_autoptr(RpTestOutput) check = rp_test_cli("check", rp_test_path(PROJECT));

  g_assert_cmpint(merge->status, ==, 1);
  rp_assert_contains(merge->err, "a.riposte.json: Both sides changed /moves/a/amount");
  rp_assert_contains(check->err, "line 5, column 1: This is a merge conflict mark");
}

/* Each branch merges the other's conflicting commit, so the two have two common ancestors. */
static RpTestOutput *
merge_criss_cross(const char *ours, const char *theirs)
{
  make_branches("'a': {}", "'a': { 'amount': 1 }", "'a': { 'amount': 2 }");
  expect_success(git("tag", "before"));
  rp_test_output_free(git("merge", "other"));
  commit_moves(ours);
  expect_success(git("switch", "other"));
  rp_test_output_free(git("merge", "before"));
  commit_moves(theirs);
  expect_success(git("switch", "main"));
  return git("merge", "--no-edit", "other");
}

static void
test_a_criss_cross_that_was_settled_alike_merges(void)
{
  g_autoptr(RpNode) merged = NULL;

  expect_success(
      merge_criss_cross("'a': { 'amount': 2 }, 'b': {}", "'a': { 'amount': 2 }, 'c': {}"));
  merged = rp_test_load(rp_test_path(PROJECT));
  rp_test_assert_json(merged, "/moves", "{ 'a': { 'amount': 2 }, 'b': {}, 'c': {} }");
}

static void
test_a_criss_cross_that_was_settled_apart_is_marked(void)
{
  g_autoptr(RpTestOutput) merge =
      merge_criss_cross("'a': { 'amount': 1 }", "'a': { 'amount': 2 }, 'c': {}");
  g_autofree char *text = rp_test_read(rp_test_path(PROJECT));

  g_assert_cmpint(merge->status, ==, 1);
  rp_assert_contains(text, "\"amount\": 1\n=======\n      \"amount\": 2\n>>>>>>> theirs");
  rp_assert_contains(text, "\"c\": {}");
}

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  g_test_add_func("/git/new-moves-and-different-fields-merge-cleanly",
                  test_new_moves_and_different_fields_merge_cleanly);
  g_test_add_func("/git/a-conflict-is-named-and-marked", test_a_conflict_is_named_and_marked);
  g_test_add_func("/git/a-criss-cross-that-was-settled-alike-merges",
                  test_a_criss_cross_that_was_settled_alike_merges);
  g_test_add_func("/git/a-criss-cross-that-was-settled-apart-is-marked",
                  test_a_criss_cross_that_was_settled_apart_is_marked);
  return g_test_run();
}
