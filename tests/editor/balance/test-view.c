/* The balance view, in the real window, on a duel that the left side wins two times in three. */
#include "editor/balance/plot-painter.h"
#include "editor/balance/plot-view.h"
#include "support/driver.h"

static void
open_view(void)
{
  rp_driver_open(g_test_get_filename(G_TEST_DIST, "analysis", "coin-duel.riposte.json", NULL));
  rp_click("Balance");
  rp_choose("Number of Fights", "1,000 fights");
}

static RpPlotView *
find_chart(const char *name)
{
  return RP_PLOT_VIEW(rp_find_in(NULL, RP_TYPE_PLOT_VIEW, name));
}

static RpPlotMark
get_mark(RpPlotView *chart, guint index)
{
  const RpPlot *plot = rp_plot_view_get_plot(chart);

  return plot != NULL && index < plot->marks->len ? g_array_index(plot->marks, RpPlotMark, index)
                                                  : (RpPlotMark){ 0 };
}

static void
click_mark(RpPlotView *chart, guint index)
{
  graphene_rect_t area = rp_plot_get_area(rp_plot_view_get_plot(chart), GTK_WIDGET(chart), index);
  graphene_point_t middle;

  graphene_rect_get_center(&area, &middle);
  rp_click_at(GTK_WIDGET(chart), middle.x, middle.y, GDK_BUTTON_PRIMARY, 1);
}

static const RpRun *
get_watched_run(void)
{
  return rp_playback_get_run(rp_driver_wait_for_playback());
}

static void
test_overview(void)
{
  RpPlotView *results;

  open_view();
  results = find_chart("Results");
  rp_wait_until(get_mark(results, 0).runs.count + get_mark(results, 1).runs.count == 1000);
  g_assert_cmpfloat_with_epsilon(get_mark(results, 0).value, 2.0 / 3, 0.05);
  g_assert_true(g_str_has_prefix(get_mark(find_chart("Damage per Fight"), 0).label, "Left · "));
  rp_audit_labels(gtk_widget_get_ancestor(GTK_WIDGET(results), ADW_TYPE_BIN));

  click_mark(results, 1);
  g_assert_cmpint(rp_run_get_outcome(get_watched_run()), ==, RP_OUTCOME_RIGHT);
  rp_choose("Replay", "Longest Fight");
  g_assert_cmpint(rp_run_get_ticks(get_watched_run()), >, 200);
  g_assert_true(
      g_str_has_prefix(get_mark(find_chart("Length of the Fight"), 0).description, "1 round: "));
  rp_click("In rounds");
  rp_wait_until(
      g_str_has_prefix(get_mark(find_chart("Length of the Fight"), 0).description, "0.5 s"));
  gtk_widget_grab_focus(GTK_WIDGET(find_chart("Length of the Fight")));
  rp_press("Right Return");
  g_assert_cmpint(rp_run_get_ticks(get_watched_run()), ==, 30);

  rp_session_set(rp_driver_get_session(), "/characters/boxer/stats/aim", rp_node_new_int(100),
                 "Aim", NULL);
  rp_wait_until(get_mark(results, 0).runs.count == 1000);
  rp_find("Every seed ends alike*");
  rp_session_set(rp_driver_get_session(), "/battles", NULL, "Delete", NULL);
  rp_find("Add actors to a battle*");
}

static void
test_sweep(void)
{
  RpPlotView *curve;

  open_view();
  rp_click("Sweep");
  rp_choose("Stat or Number to Vary", "A.aim = 50");
  rp_fill("Lowest Value", "0");
  rp_fill("Highest Value", "100");
  curve = find_chart("Left Wins by Value");
  rp_wait_until(g_strcmp0(get_mark(curve, 10).label, "100") == 0);
  g_assert_cmpfloat(get_mark(curve, 0).value, ==, 0);
  g_assert_cmpfloat(get_mark(curve, 10).value, ==, 1);
  rp_audit_labels(gtk_widget_get_ancestor(GTK_WIDGET(curve), ADW_TYPE_BIN));

  click_mark(curve, 10);
  g_assert_cmpint(rp_run_get_stat(get_watched_run(), 0, "aim", 0), ==, 100);
  g_assert_null(rp_driver_lookup("/battles/bout/cast/A/stats"));
}

static void
test_actors(void)
{
  open_view();
  rp_click("Actors");
  rp_wait_until(get_mark(find_chart("Actors per Fight"), 0).runs.count +
                    get_mark(find_chart("Actors per Fight"), RP_N_FIGURES).runs.count ==
                1000);
  g_assert_cmpstr(get_mark(find_chart("Moves Played"), 1).label, ==, "B · jab");
  click_mark(find_chart("Actors per Fight"), RP_N_FIGURES);
  g_assert_cmpint(rp_run_get_outcome(get_watched_run()), ==, RP_OUTCOME_RIGHT);
}

static void
test_matchups_need_no_automatic_turns(void)
{
  RpPlotView *map;

  rp_driver_open_text(
      "{\"riposte\": 2, \"battles\": {\"b\": {}}, \"characters\": {"
      "\"imp\": {\"stats\": {\"atk\": 30}}, \"ogre\": {\"stats\": {\"atk\": 60}}}}");
  rp_click("Balance");
  rp_click("Matchups");
  map = find_chart("Map of Matchups");
  rp_wait_until(get_mark(map, 4).runs.count == 1000);
  g_assert_cmpstr(rp_plot_view_get_plot(map)->rows->pdata[0], ==, "1. ogre");
  rp_audit_labels(gtk_widget_get_ancestor(GTK_WIDGET(map), ADW_TYPE_BIN));

  click_mark(map, 4);
  g_assert_cmpstr(rp_run_get_actor_name(get_watched_run(), 0), ==, "imp");
  g_assert_cmpint(rp_run_get_outcome(get_watched_run()), ==, RP_OUTCOME_RIGHT);
  g_assert_false(rp_session_is_modified(rp_driver_get_session()));
  rp_choose("Who Plays", "Teams");
  rp_find("Matchups need at least two*");
}

/* The left side wins 40% with an aim of 25. */
static void
test_solving_and_what_it_changed(void)
{
  RpPlotView *changes;

  open_view();
  rp_click("Solve");
  rp_choose("Stat or Number to Vary", "A.aim = 50");
  rp_fill("Target", "40");
  rp_find("*the goal, with 95% confidence*");
  rp_audit_labels(gtk_widget_get_ancestor(rp_find("Apply"), ADW_TYPE_BIN));
  rp_click("Apply");
  g_assert_cmpint(ABS(rp_node_as_int(rp_driver_lookup("/battles/bout/cast/A/stats/aim")) - 25), <=,
                  2);

  rp_click("Changes");
  changes = find_chart("Changes Since Saving");
  rp_wait_until(g_strcmp0(get_mark(changes, 3).figure, "More than noise") == 0);
  rp_press("<Control>z");
  rp_find("Nothing has changed since you saved*");
}

static void
test_an_error_hides_the_odds(void)
{
  RpSession *session;

  open_view();
  session = rp_driver_get_session();
  rp_find("Length of the Fight");
  rp_session_set(session, "/moves/jab/amount", rp_node_new_text("self.aim *"), "Amount", NULL);
  rp_find("No Odds While the Battle Has an Error");
  rp_find("Moves › jab › Amount: Expected a number*");
  g_assert_false(rp_is_shown("Length of the Fight"));
  g_assert_false(rp_is_shown("Replay"));
  rp_click("Go to the Error");
  rp_wait_until(g_str_has_prefix(rp_session_get_selection(session), "/moves/jab"));
  rp_click("Balance");
  rp_find("Go to the Error");
  rp_session_set(session, "/moves/jab/amount", rp_node_new_int(10), "Amount", NULL);
  rp_find("Length of the Fight");
}

int
main(int argc, char **argv)
{
  rp_driver_init(&argc, &argv);
  rp_driver_add("/balance-view/overview", test_overview);
  rp_driver_add("/balance-view/sweep", test_sweep);
  rp_driver_add("/balance-view/actors", test_actors);
  rp_driver_add("/balance-view/matchups-need-no-automatic-turns",
                test_matchups_need_no_automatic_turns);
  rp_driver_add("/balance-view/solving-and-what-it-changed", test_solving_and_what_it_changed);
  rp_driver_add("/balance-view/an-error-hides-the-odds", test_an_error_hides_the_odds);
  return rp_driver_run();
}
