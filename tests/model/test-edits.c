/* The shared edits, and their history. */
#include "model/document/document.h"
#include "model/editing/edits.h"
#include "model/editing/history.h"
#include "model/fields/types.h"
#include "model/json/writer.h"
#include "support/fixtures.h"

#define STEPS "/moves/m/steps"
#define ROWS(...) (const guint[]){ __VA_ARGS__ }, G_N_ELEMENTS(((const guint[]){ __VA_ARGS__ }))

static RpNode *
new_project(void)
{
  return rp_test_parse(RP_JSON({
    "riposte" : 1,
    "moves" : {
      "m" : {
        "id" : 9,
        "steps" : [
          { "do" : "wait", "ms" : 1 },
          { "do" : "tint", "who" : "target", "ms" : 2, "strength" : 9 }, { "do" : "damage" },
          { "do" : "shake", "ms" : 4 }
        ]
      }
    }
  }));
}

/* Takes @root, and checks the initials of its steps' kinds. */
static void
assert_order(RpNode *root, const char *expected)
{
  g_autoptr(GString) initials = g_string_new(NULL);
  RpNode *steps = rp_path_lookup(root, STEPS);

  for (guint i = 0; i < rp_node_get_length(steps); i++)
    g_string_append_c(initials, rp_node_get_text(rp_node_get_nth(steps, i), "do")[0]);
  g_assert_cmpstr(initials->str, ==, expected);
  rp_node_unref(root);
}

static void
test_rows_are_moved_copied_and_removed(void)
{
  g_autoptr(RpNode) root = new_project();
  RpNode *step = rp_edit_new_record(&rp_step_type);
  guint first;

  assert_order(rp_edit_insert_rows(root, STEPS, 99, rp_node_new_list(&step, 1)), "wtdsp");
  assert_order(rp_edit_remove_rows(root, STEPS, ROWS(0, 2)), "ts");
  assert_order(rp_edit_duplicate_rows(root, STEPS, ROWS(0, 2)), "wtdwds");
  assert_order(rp_edit_move_rows(root, STEPS, ROWS(0, 3), 2, &first), "twsd");
  g_assert_cmpuint(first, ==, 1);
  assert_order(rp_edit_move_rows(root, STEPS, ROWS(0, 1, 2, 3), 4, &first), "wtds");
  g_assert_cmpuint(first, ==, 0);
}

static void
test_one_key_is_set_in_the_rows_that_take_it(void)
{
  g_autoptr(RpNode) root = new_project();
  g_autoptr(RpNode) timed =
      rp_edit_set_in_rows(root, STEPS, ROWS(0, 2, 3), "ms", rp_node_new_int(200));
  g_autoptr(RpNode) strong =
      rp_edit_set_in_rows(root, STEPS, ROWS(1, 3), "strength", rp_node_new_int(300));

  rp_test_assert_json(timed, STEPS "/0", "{ 'do': 'wait' }");
  rp_test_assert_json(timed, STEPS "/2", "{ 'do': 'damage' }");
  rp_test_assert_json(timed, STEPS "/3", "{ 'do': 'shake', 'ms': 200 }");
  rp_test_assert_json(strong, STEPS "/1/strength", "9");
  rp_test_assert_json(strong, STEPS "/3/strength", "300");
}

static void
test_a_changed_step_keeps_what_still_applies(void)
{
  g_autoptr(RpNode) root = new_project();
  g_autoptr(RpNode) changed =
      rp_edit_change_variant(root, STEPS, ROWS(1), rp_type_find_variant(&rp_step_type, "shake"));

  rp_test_assert_json(changed, STEPS "/1", "{ 'do': 'shake', 'who': 'target', 'ms': 2 }");
}

static void
test_copies_get_names_of_their_own(void)
{
  g_autoptr(RpNode) root = new_project();
  g_autoptr(RpNode) once = rp_edit_duplicate(root, "/moves/m", NULL);
  g_autofree char *path = NULL;
  g_autoptr(RpNode) twice = rp_edit_duplicate(once, "/moves/m-2", &path);

  g_assert_cmpstr(path, ==, "/moves/m-3");
  g_assert_true(rp_path_lookup(twice, "/moves/m-3/steps") == rp_path_lookup(root, STEPS));
  g_assert_null(rp_path_lookup(twice, "/moves/m-3/id"));
}

static gboolean
set_time(RpHistory *history, int ms, const char *merge_key)
{
  RpNode *root = rp_path_replace(rp_history_get_root(history), STEPS "/0/ms", rp_node_new_int(ms));

  return rp_history_commit(history, root, "Time", merge_key, "/before");
}

static void
test_a_drag_is_one_step(void)
{
  g_autoptr(RpNode) root = new_project();
  g_autoptr(RpHistory) history = rp_history_new(root, RP_HISTORY_DEFAULT_BYTES);
  g_autofree char *undone = NULL;
  g_autofree char *redone = NULL;

  g_assert_false(set_time(history, 1, NULL));
  set_time(history, 5, "drag");
  set_time(history, 1, "drag");
  g_assert_null(rp_history_get_undo_label(history));

  set_time(history, 2, "drag");
  set_time(history, 3, "drag");
  undone = rp_history_undo(history, "/after");
  g_assert_cmpstr(undone, ==, "/before");
  g_assert_true(rp_history_get_root(history) == root);
  g_assert_cmpstr(rp_history_get_redo_label(history), ==, "Time");
  redone = rp_history_redo(history, undone);
  g_assert_cmpstr(redone, ==, "/after");
  rp_test_assert_json(rp_history_get_root(history), STEPS "/0/ms", "3");
}

static void
test_save_undo_edit_is_modified(void)
{
  g_autoptr(RpNode) root = new_project();
  g_autoptr(RpHistory) history = rp_history_new(root, RP_HISTORY_DEFAULT_BYTES);

  set_time(history, 2, NULL);
  rp_history_set_saved(history, rp_history_get_root(history));
  g_assert_false(rp_history_is_modified(history));
  g_free(rp_history_undo(history, ""));
  set_time(history, 3, NULL);
  g_assert_true(rp_history_is_modified(history));
  g_assert_null(rp_history_get_redo_label(history));
  set_time(history, 2, NULL);
  g_assert_false(rp_history_is_modified(history));
}

static void
test_history_is_capped_by_what_steps_do_not_share(void)
{
  enum {
    N_ROWS = 1000,
    N_KEPT = 10
  };
  g_autoptr(RpNode) root = new_project();
  g_autoptr(RpHistory) history = NULL;
  gsize cap = (gsize)N_KEPT * N_ROWS * sizeof(RpNode *);
  guint n_steps = 0;

  for (guint i = 4; i < N_ROWS; i++) {
    g_autoptr(RpNode) old = root;
    g_autofree char *path = rp_path_index(STEPS, i);

    root = rp_path_replace(old, path, rp_edit_new_record(&rp_step_type));
  }
  history = rp_history_new(root, cap);
  for (guint i = 0; i < 3 * N_KEPT; i++)
    rp_history_commit(
        history, rp_edit_move_rows(rp_history_get_root(history), STEPS, ROWS(0), 500 + i, NULL),
        "Move", NULL, "");
  g_assert_cmpuint(rp_history_get_size(history), <=, cap);
  for (; rp_history_get_undo_label(history) != NULL; n_steps++)
    g_free(rp_history_undo(history, ""));
  g_assert_cmpuint(n_steps, ==, N_KEPT - 1);
}

static RpNode *
drop_id(RpNode *root, gpointer user_data)
{
  return rp_path_replace(root, "/moves/m/id", NULL);
}

static void
test_a_rewrite_reaches_every_step(void)
{
  g_autoptr(RpNode) root = new_project();
  g_autoptr(RpHistory) history = rp_history_new(root, RP_HISTORY_DEFAULT_BYTES);

  set_time(history, 2, NULL);
  set_time(history, 3, NULL);
  g_free(rp_history_undo(history, ""));
  rp_history_rewrite(history, drop_id, NULL);
  g_free(rp_history_redo(history, ""));
  rp_test_assert_json(rp_history_get_root(history), "/moves/m/id", "null");
  g_free(rp_history_undo(history, ""));
  g_free(rp_history_undo(history, ""));
  rp_test_assert_json(rp_history_get_root(history), "/moves/m/id", "null");
  g_assert_false(rp_history_is_modified(history));
}

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  g_test_add_func("/edits/rows-are-moved-copied-and-removed",
                  test_rows_are_moved_copied_and_removed);
  g_test_add_func("/edits/one-key-is-set-in-the-rows-that-take-it",
                  test_one_key_is_set_in_the_rows_that_take_it);
  g_test_add_func("/edits/a-changed-step-keeps-what-still-applies",
                  test_a_changed_step_keeps_what_still_applies);
  g_test_add_func("/edits/copies-get-names-of-their-own", test_copies_get_names_of_their_own);
  g_test_add_func("/edits/a-drag-is-one-step", test_a_drag_is_one_step);
  g_test_add_func("/edits/save-undo-edit-is-modified", test_save_undo_edit_is_modified);
  g_test_add_func("/edits/history-is-capped-by-what-steps-do-not-share",
                  test_history_is_capped_by_what_steps_do_not_share);
  g_test_add_func("/edits/a-rewrite-reaches-every-step", test_a_rewrite_reaches_every_step);
  return g_test_run();
}
