/* Exporting from the real window. */
#include "draw/pictures.h"
#include "support/driver.h"

#define HURT "/battles/duel/commands/0/hurt"

static void
activate(GtkWindow *window, const char *action)
{
  g_assert_true(gtk_widget_activate_action(GTK_WIDGET(window), action, NULL));
}

static gboolean
file_holds(const char *path, const char *part)
{
  g_autofree char *text = NULL;

  return g_file_get_contents(path, &text, NULL, NULL) && strstr(text, part) != NULL;
}

static void
set_hurt(gint64 amount)
{
  rp_session_set(rp_driver_get_session(), HURT, rp_node_new_int(amount), "Edit", NULL);
}

static void
test_one_key_exports_again_and_so_does_saving(void)
{
  GtkWindow *window = rp_driver_open(test_write_duel());
  const char *script = rp_test_path("game/script.json");

  rp_press("<Control>e");
  rp_choose_file(rp_test_path("game"));
  rp_wait_until(file_holds(script, "\"hurt\": 310"));
  rp_find("Exported to *");

  set_hurt(311);
  rp_press("<Control>e");
  rp_wait_until(file_holds(script, "\"hurt\": 311"));

  activate(window, "export.on-save");
  set_hurt(312);
  rp_press("<Control>s");
  rp_wait_until(file_holds(script, "\"hurt\": 312"));

  rp_session_set(rp_driver_get_session(), "/battles/duel/arena", rp_node_new_text("nowhere"),
                 "Edit", NULL);
  rp_press("<Control>s");
  rp_find("Saved, but not exported*");
  g_assert_false(file_holds(script, "nowhere"));
}

static void
test_a_copy_has_no_target_yet(void)
{
  GtkWindow *window = rp_driver_open(test_write_duel());

  activate(window, "export.on-save");
  rp_choose_file(rp_test_path("game"));
  rp_find("Exported to *");
  set_hurt(311);
  rp_press("<Control><Shift>s");
  rp_choose_file(rp_test_path("trial.riposte.json"));
  rp_find("Export on Save is off*");
  rp_press("<Control>e");
  rp_choose_file(rp_test_path("trial"));
  rp_wait_until(file_holds(rp_test_path("trial/script.json"), "\"hurt\": 311"));
  g_assert_true(file_holds(rp_test_path("game/script.json"), "\"hurt\": 310"));
}

static void
test_no_export_replaces_art(void)
{
  GtkWindow *window = rp_driver_open(test_write_duel());

  rp_driver_wait_for_playback();
  activate(window, "export.frame");
  rp_choose_file(rp_test_path("stand.png"));
  rp_find("*one of the inputs*");
}

static void
test_an_error_blocks_the_export_and_is_shown(void)
{
  GtkWindow *window = rp_driver_open(test_write_duel());

  rp_session_set(rp_driver_get_session(), "/battles/duel/commands/0/target",
                 rp_node_new_text("<Nobody>"), "Edit", NULL);
  rp_wait_until(
      rp_problems_count(rp_session_get_problems(rp_driver_get_session()), RP_SEVERITY_ERROR) > 0);
  activate(window, "export.commands");
  rp_find("The project has 1 error*");
}

static void
test_an_error_just_fixed_does_not_block_it(void)
{
  GtkWindow *window = rp_driver_open(test_write_duel());
  RpSession *session = rp_driver_get_session();
  const char *target = "/battles/duel/commands/0/target";

  rp_session_set(session, target, rp_node_new_text("Nobody"), "Edit", NULL);
  rp_wait_until(rp_problems_count(rp_session_get_problems(session), RP_SEVERITY_ERROR) > 0);
  rp_session_set(session, target, rp_node_new_text("B"), "Edit", NULL);
  activate(window, "export.again");
  rp_choose_file(rp_test_path("game"));
  rp_find("Exported to *");
}

static void
test_the_project_s_own_folder_is_not_littered(void)
{
  const char *project = test_write_duel();
  g_autofree char *folder = g_path_get_dirname(project);

  activate(rp_driver_open(project), "export.folder");
  rp_choose_file(folder);
  rp_find("Exported to *");
  g_assert_true(test_exists(rp_test_path("duel-export/program.bin")));
  g_assert_false(test_exists(rp_test_path("program.bin")));
}

static void
test_the_result_can_be_opened(void)
{
  /* The stand-in for a viewer copies the file that it is given. */
  g_autofree char *command = g_strdup_printf("cp -t %s", rp_test_path("seen"));
  g_autoptr(GAppInfo) viewer = g_app_info_create_from_commandline(command, "Viewer", 0, NULL);

  rp_test_write("seen/nothing", "");
  g_assert_true(g_app_info_set_as_default_for_type(viewer, "x-scheme-handler/file", NULL));
  activate(rp_driver_open(test_write_duel()), "export.commands");
  rp_choose_file(rp_test_path("a list.json"));
  rp_click("Show");
  rp_wait_until(test_exists(rp_test_path("seen/a list.json")));
}

static void
test_a_frame_is_that_of_the_playhead(void)
{
  GtkWindow *window = rp_driver_open(test_write_duel());
  const char *path = rp_test_path("frame.png");

  rp_driver_wait_for_playback();
  rp_player_seek(rp_session_get_player(rp_driver_get_session()), 12);
  activate(window, "export.frame");
  rp_choose_file(path);
  rp_wait_until(test_exists(path));

  g_autoptr(GdkPixbuf) frame = test_load_image(path);
  g_assert_cmphex(test_get_color(frame, 110, 195), ==, TEST_FRAME_COLOR(TEST_ATTACK, 2));
}

static void
export_pictures(GtkWindow *window, const char *folder)
{
  activate(window, "export.video");
  rp_audit_labels(GTK_WIDGET(gtk_widget_get_root(rp_find("Format"))));
  rp_choose("Format", "PNG files");
  rp_click("Export…");
  rp_choose_file(folder);
}

static void
test_a_film_covers_the_loop_range(void)
{
  GtkWindow *window = rp_driver_open(test_write_duel());
  const char *last = rp_test_path("frames/frame-00005.png");

  rp_driver_wait_for_playback();
  g_object_set(rp_session_get_player(rp_driver_get_session()), "loop-start", 10, "loop-end", 15,
               NULL);
  export_pictures(window, rp_test_path("frames"));
  rp_find("Exported to *");

  g_autoptr(GdkPixbuf) frame = test_load_image(last);
  g_assert_cmphex(test_get_color(frame, 110, 195), ==, TEST_FRAME_COLOR(TEST_ATTACK, 3));
  g_assert_false(test_exists(rp_test_path("frames/frame-00006.png")));
}

static void
test_a_slow_export_can_be_cancelled(void)
{
  GtkWindow *window = rp_driver_open_text(RP_JSON({
    "riposte" : 1,
    "moves" : { "nap" : { "steps" : [ { "do" : "wait", "ms" : 3000000 } ] } },
    "battles" :
        { "long" : { "cast" : { "A" : {} }, "commands" : [ { "attacker" : "A", "cmd" : "nap" } ] } }
  }));
  const char *folder = rp_test_path("frames");

  g_assert_cmpint(g_mkdir_with_parents(folder, 0700), ==, 0);
  export_pictures(window, folder);
  rp_find("Export progress");
  rp_click("Cancel");
  /* Only an empty folder can be removed. */
  rp_wait_until(remove(folder) == 0);
}

#define ADD(name) rp_driver_add("/export/" #name, test_##name)

int
main(int argc, char **argv)
{
  rp_driver_init(&argc, &argv);
  ADD(one_key_exports_again_and_so_does_saving);
  ADD(a_copy_has_no_target_yet);
  ADD(no_export_replaces_art);
  ADD(an_error_blocks_the_export_and_is_shown);
  ADD(an_error_just_fixed_does_not_block_it);
  ADD(the_project_s_own_folder_is_not_littered);
  ADD(a_frame_is_that_of_the_playhead);
  ADD(a_film_covers_the_loop_range);
  ADD(a_slow_export_can_be_cancelled);
  ADD(the_result_can_be_opened);
  return rp_driver_run();
}
