/* How the window opens, saves and leaves projects without losing work. */
#include "editor/session/state-file.h"
#include "editor/session/storage.h"
#include "support/driver.h"

static const char project[] = "{ \"riposte\": 1, \"battles\": { \"fight\": {} } }";

static void
test_malformed_project_changes_nothing(void)
{
  RpSession *session;

  rp_driver_open_text(project);
  session = rp_driver_get_session();
  rp_fill("Seed", "5");
  rp_press("<Control>o");
  rp_choose_file(
      rp_test_write("bad.riposte.json", "{ \"riposte\": 1,\n\"stage\": { \"width\": [] } }"));
  rp_find("*/stage/width*");
  rp_click("Close");
  g_assert_true(rp_driver_get_session() == session);
  g_assert_cmpint(rp_node_as_int(rp_driver_lookup("/battles/fight/seed")), ==, 5);
}

static void
test_asks_before_losing_changes(void)
{
  GtkWindow *window = rp_driver_open_text(project);
  g_autofree char *saved = NULL;

  g_object_add_weak_pointer(G_OBJECT(window), (gpointer *)&window);
  rp_press("F2");
  rp_type("still typing");
  rp_press("<Control>n");
  rp_click("Cancel");
  g_assert_nonnull(rp_driver_lookup("/battles/still typing"));
  rp_press("<Control>w");
  rp_find("Save Changes?");
  rp_press("Return");
  rp_wait_until(window == NULL);
  saved = rp_test_read(rp_test_path("test.riposte.json"));
  rp_assert_contains(saved, "still typing");
}

static void
test_quitting_can_discard(void)
{
  GtkWindow *window = rp_driver_open_text(project);
  g_autoptr(GtkWidget) question = NULL;
  g_autofree char *kept = NULL;

  g_object_add_weak_pointer(G_OBJECT(window), (gpointer *)&window);
  rp_fill("Seed", "5");
  rp_press("<Control>q");
  question = g_object_ref(rp_find_in(NULL, ADW_TYPE_MESSAGE_DIALOG, NULL));
  rp_click("Discard");
  rp_wait_until(window == NULL);
  g_assert_null(gtk_window_get_transient_for(GTK_WINDOW(question)));
  kept = rp_test_read(rp_test_path("test.riposte.json"));
  g_assert_cmpstr(kept, ==, project);
}

static void
test_outside_change_is_never_overwritten_silently(void)
{
  g_autofree char *saved = NULL;

  rp_driver_open_text(project);
  rp_fill("Seed", "5");
  rp_test_write("test.riposte.json", "{ \"riposte\": 1 }");
  rp_click("Keep Mine");
  rp_press("<Control>s");
  rp_click("Replace");
  rp_wait_until(!rp_session_is_modified(rp_driver_get_session()));
  saved = rp_test_read(rp_test_path("test.riposte.json"));
  rp_assert_contains(saved, "\"seed\": 5");
}

static void
test_a_deleted_project_is_asked_about(void)
{
  GtkWindow *window = rp_driver_open_text(project);
  g_autofree char *saved = NULL;

  g_object_add_weak_pointer(G_OBJECT(window), (gpointer *)&window);
  g_assert_no_errno(remove(rp_test_path("test.riposte.json")));
  rp_click("Keep Mine");
  rp_press("<Control>w");
  rp_find("Save Changes?");
  rp_press("Return");
  rp_wait_until(window == NULL);
  saved = rp_test_read(rp_test_path("test.riposte.json"));
  rp_assert_contains(saved, "fight");
}

static void
test_example_is_an_unsaved_copy(void)
{
  rp_driver_open(NULL);
  rp_audit_labels(NULL);
  rp_click("Duel");
  g_assert_cmpstr(rp_session_get_name(rp_driver_get_session()), ==, "duel");
  g_assert_null(rp_session_get_file(rp_driver_get_session()));
  rp_driver_wait_for_playback();
  rp_driver_settle();
  rp_press("space");
  rp_wait_until(rp_player_get_tick(rp_session_get_player(rp_driver_get_session())) > 0);
  rp_choose("Recent Projects and Examples", "Cards");
  rp_wait_until(g_str_equal(rp_session_get_name(rp_driver_get_session()), "cards"));
  rp_press("<Control>question");
  rp_find("Search the project");
  rp_find("Page Down");
}

static void
test_draft_is_offered_back(void)
{
  g_autofree char *folder = rp_state_get_path("drafts");
  g_autofree char *path = g_build_filename(folder, "left" RP_PROJECT_SUFFIX, NULL);
  g_autofree char *text = g_strconcat("// ('lost', 'file:///', nothing, nothing)\n", project, NULL);

  g_mkdir_with_parents(folder, 0700);
  g_assert_true(g_file_set_contents(path, text, -1, NULL));
  rp_driver_open(NULL);
  rp_find("*“lost”*");
  rp_click("Recover Changes");
  g_assert_nonnull(rp_driver_lookup("/battles/fight"));
  rp_press("<Control>n");
  rp_click("Discard");
  g_assert_false(g_file_test(path, G_FILE_TEST_EXISTS));
}

int
main(int argc, char **argv)
{
  rp_driver_init(&argc, &argv);
  rp_driver_add("/files/malformed-project-changes-nothing", test_malformed_project_changes_nothing);
  rp_driver_add("/files/asks-before-losing-changes", test_asks_before_losing_changes);
  rp_driver_add("/files/quitting-can-discard", test_quitting_can_discard);
  rp_driver_add("/files/outside-change-is-never-overwritten-silently",
                test_outside_change_is_never_overwritten_silently);
  rp_driver_add("/files/a-deleted-project-is-asked-about", test_a_deleted_project_is_asked_about);
  rp_driver_add("/files/example-is-an-unsaved-copy", test_example_is_an_unsaved_copy);
  rp_driver_add("/files/draft-is-offered-back", test_draft_is_offered_back);
  return rp_driver_run();
}
