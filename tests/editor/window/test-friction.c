/* What keeps the window calm: steady forms, a tab that fills it, and dismissed warnings. */
#include "editor/forms/records/inspector.h"
#include "editor/stage/stage-driver.h"
#include "editor/window/tabs.h"
#include "support/script.h"

/* clang-format off */
static const char project[] = RP_JSON({
  "riposte": 2,
  "moves": { "poke": { "amount": 5, "steps": [
    { "do": "damage" },
    { "do": "wait", "ms": "self.sloth" },
    { "do": "wait", "ms": "self.sloth" } ] } },
  "battles": { "duel": { "cast": { "A": {}, "B": { "side": "right" } },
    "commands": [ { "attacker": "A", "target": "B", "cmd": "poke", "hurt": 100 } ] } }
});
/* clang-format on */

static RpSession *
open_project(void)
{
  rp_driver_open_text(project);
  rp_driver_wait_for_calm();
  return rp_driver_get_session();
}

static float
find_top(GtkWidget *widget)
{
  graphene_rect_t box;

  g_assert_true(gtk_widget_compute_bounds(widget, GTK_WIDGET(gtk_widget_get_root(widget)), &box));
  return box.origin.y;
}

static void
set_amount(const char *text)
{
  rp_session_set(rp_driver_get_session(), "/moves/poke/amount", rp_node_new_text(text), "Edit",
                 NULL);
  rp_driver_wait_for_calm();
}

static void
test_a_form_holds_still_under_the_pointer(void)
{
  GtkWidget *heals;
  float top;

  open_project();
  rp_select("/moves/poke");
  heals = rp_find_in(rp_find_in(NULL, RP_TYPE_INSPECTOR, NULL), GTK_TYPE_CHECK_BUTTON, "Heals");
  rp_point_at(heals, 4, 4);
  top = find_top(heals);
  set_amount("self.nonsense");
  rp_find_in(NULL, GTK_TYPE_LABEL, "*nonsense*");
  g_assert_cmpfloat(find_top(heals), ==, top);

  rp_point_at(rp_get_sight()->widget, 4, 4);
  rp_wait_until(find_top(heals) > top);
  rp_point_at(heals, 4, 4);
  top = find_top(heals);
  set_amount("7");
  g_assert_cmpfloat(find_top(heals), ==, top);
}

static void
test_a_tab_fills_the_window(void)
{
  GtkWidget *tabs;
  int width, height;

  open_project();
  tabs = rp_find_in(NULL, RP_TYPE_TABS, NULL);
  width = gtk_widget_get_width(tabs);
  height = gtk_widget_get_height(tabs);
  rp_click("Fill the Window");
  g_assert_false(rp_is_shown("Project Settings"));
  g_assert_cmpint(gtk_widget_get_width(tabs), ==,
                  gtk_widget_get_width(GTK_WIDGET(gtk_widget_get_root(tabs))));
  g_assert_cmpint(gtk_widget_get_height(tabs), >, 2 * height);
  rp_press("F11");
  rp_find("Project Settings");
  g_assert_cmpint(gtk_widget_get_width(tabs), ==, width);
  g_assert_cmpint(gtk_widget_get_height(tabs), ==, height);
}

static void
assert_warned_only_at(const char *path)
{
  const GPtrArray *problems;

  rp_driver_wait_for_calm();
  problems = rp_session_get_problems(rp_driver_get_session());
  g_assert_cmpuint(problems->len, ==, 1);
  g_assert_nonnull(rp_test_find_problem(problems, "unknown-stat", path));
}

static void
test_a_dismissal_stays_with_its_place(void)
{
  RpSession *session = open_project();
  g_autoptr(RpTestOutput) check = NULL;

  rp_press("F4");
  rp_click("Dismiss");
  assert_warned_only_at("/moves/poke/steps/2/ms");
  g_assert_true(rp_session_rename(session, "/moves/poke", "jab", NULL));
  rp_select("/moves/jab/steps/1");
  g_assert_false(rp_is_shown("Other keys"));
  rp_choose("Actions on the Selection", "Move Down");
  assert_warned_only_at("/moves/jab/steps/1/ms");

  rp_press("<Control>s");
  rp_wait_until(!rp_session_is_modified(session));
  check = rp_test_cli("check", rp_test_path("test.riposte.json"), "--json");
  rp_assert_contains(check->out, "/moves/jab/steps/1/ms");
  g_assert_null(strstr(check->out, "/moves/jab/steps/2"));

  rp_click("Show 1 dismissed warning");
  rp_click("Bring Back");
  rp_find("Problems (2)");
  g_assert_null(rp_driver_lookup("/moves/jab/steps/2/$dismissed"));
  rp_script_play(
      "show problems; press Home Delete; has /moves/jab/steps/1/$dismissed unknown-stat/ms");
}

static void
test_a_closed_menu_takes_no_clicks_during_playback(void)
{
  open_project();
  for (int i = 0; i < 2; i++) {
    rp_choose("Add Move", "New Move");
    rp_type(i == 0 ? "jab" : "kick");
    rp_press("Return");
  }
  rp_click("Add Status");
  rp_wait_until(rp_driver_lookup("/statuses") != NULL);
}

static void
test_a_window_closes_under_an_open_menu(void)
{
  g_autoptr(GtkWidget) menu = NULL;

  open_project();
  rp_script_play("right sidebar poke");
  menu = g_object_ref(gtk_widget_get_ancestor(rp_find("Rename"), GTK_TYPE_POPOVER));
  gtk_window_destroy(GTK_WINDOW(gtk_widget_get_root(menu)));
  rp_driver_settle();
  g_assert_false(gtk_widget_get_mapped(menu));
}

int
main(int argc, char **argv)
{
  rp_driver_init(&argc, &argv);
  rp_driver_add("/friction/a-form-holds-still-under-the-pointer",
                test_a_form_holds_still_under_the_pointer);
  rp_driver_add("/friction/a-tab-fills-the-window", test_a_tab_fills_the_window);
  rp_driver_add("/friction/a-dismissal-stays-with-its-place",
                test_a_dismissal_stays_with_its_place);
  rp_driver_add("/friction/a-closed-menu-takes-no-clicks-during-playback",
                test_a_closed_menu_takes_no_clicks_during_playback);
  rp_driver_add("/friction/a-window-closes-under-an-open-menu",
                test_a_window_closes_under_an_open_menu);
  return rp_driver_run();
}
