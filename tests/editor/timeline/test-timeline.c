/* The timeline scrubs, leads to steps, keeps its blocks apart, and visits only what is in view. */
#include "analysis/timing/bars.h"
#include "draw/shapes.h"
#include "editor/sidebar/sidebar.h"
#include "editor/stage/stage-driver.h"
#include "editor/timeline/chart-drawing.h"
#include "editor/timeline/timeline.h"
#include "support/script.h"

static RpChart *
open_chart(const char *json)
{
  rp_open_stage(json);
  rp_click("Timeline");
  return rp_timeline_get_chart(RP_TIMELINE(rp_find_in(NULL, RP_TYPE_TIMELINE, NULL)));
}

/* The middle of the line of an actor's @lane. */
static double
find_y(const RpChart *chart, int actor, int lane)
{
  int index = rp_lines_find_heading(chart->lines, actor);

  while (rp_lines_get(chart->lines, index).lane != lane)
    g_assert_cmpint(++index, <, rp_lines_count(chart->lines));
  return rp_chart_to_y(chart, index) + RP_CHART_LINE / 2.0;
}

static void
drag_ticks(const RpChart *chart, int from, int to, double y)
{
  rp_drag(chart->widget, rp_chart_to_x(chart, from), y, chart->widget, rp_chart_to_x(chart, to), y);
  rp_driver_wait_for_playback();
}

static void
click_tick(const RpChart *chart, int tick, double y)
{
  rp_click_at(chart->widget, rp_chart_to_x(chart, tick), y, GDK_BUTTON_PRIMARY, 1);
}

static void
test_ruler(void)
{
  const RpChart *chart = open_chart(RP_FIGHT);
  double page = gtk_adjustment_get_page_size(chart->time);
  int start, end;

  drag_ticks(chart, 10, 75, RP_CHART_RULER - 6);
  g_assert_cmpint(rp_get_tick(), ==, 75);

  rp_hold_key("Shift_L", TRUE);
  drag_ticks(chart, 120, 40, RP_CHART_RULER - 6);
  rp_hold_key("Shift_L", FALSE);
  drag_ticks(chart, 120, 150, 5);
  g_object_get(chart->player, "loop-start", &start, "loop-end", &end, NULL);
  g_assert_cmpint(start, ==, 40);
  g_assert_cmpint(end, ==, 150);

  rp_press("plus plus");
  g_assert_cmpfloat(gtk_adjustment_get_page_size(chart->time), ==, page / 4);
  rp_press("End");
  g_assert_cmpfloat(rp_chart_to_x(chart, rp_get_tick()), <=, gtk_widget_get_width(chart->widget));
  rp_audit_labels(gtk_widget_get_ancestor(chart->widget, GTK_TYPE_STACK));
}

static void
test_blocks(void)
{
  const RpChart *chart = open_chart(RP_FIGHT);

  click_tick(chart, 165, find_y(chart, 1, RP_LANE_COMMAND));
  g_assert_cmpstr(rp_get_selection(), ==, "/battles/fight/commands/1");
  click_tick(chart, 30, find_y(chart, 1, RP_LANE_COMMAND));
  g_assert_cmpstr(rp_get_selection(), ==, "/moves/lunge/steps/1");
  click_tick(chart, 75, find_y(chart, 0, RP_LANE_MOTION));
  g_assert_cmpstr(rp_get_selection(), ==, "/moves/lunge/steps/4");
  g_assert_null(rp_player_get_scratch(chart->player));
  g_assert_true(gtk_widget_get_mapped(chart->widget));
}

static void
drop(const RpChart *chart, const char *name, int tick, int actor)
{
  GtkWidget *thing = rp_find_in(rp_find_in(NULL, RP_TYPE_SIDEBAR, NULL), GTK_TYPE_LABEL, name);

  rp_drag(thing, 10, 8, chart->widget, rp_chart_to_x(chart, tick),
          find_y(chart, actor, RP_LANE_COMMAND));
  rp_wait_until(rp_session_is_modified(chart->session));
  rp_driver_wait_for_playback();
}

static void
assert_selected_step_starts(const RpChart *chart, int tick)
{
  RpPlayback *playback = rp_player_get_playback(chart->player);
  g_autoptr(RpPass) pass = rp_pass_new(playback, rp_passes_find_running(playback, RP_NONE, tick));
  int row = rp_path_find_row(rp_get_selection(), pass->path, pass->steps);

  g_assert_cmpint(rp_pass_get_bar(pass, row)->start, ==, tick);
  g_assert_cmpint(rp_get_tick(), ==, tick);
  g_assert_null(rp_player_get_scratch(chart->player));
}

static void
test_dropping(void)
{
  /* clang-format off */
  const RpChart *chart = open_chart(RP_JSON({
    "riposte": 2,
    "emitters": { "glint": {} },
    "moves": { "rest": { "steps": [ { "do": "wait", "ms": 500 }, { "do": "wait", "ms": 500 } ] } },
    "battles": { "b": { "cast": { "A": {}, "B": { "side": "right" } },
      "commands": [ { "attacker": "A", "target": "B", "cmd": "rest" },
                    { "attacker": "B", "target": "A", "hurt": 5, "cmd": "attack" } ] } } }));
  /* clang-format on */

  drop(chart, "glint", 40, 0);
  rp_test_assert_json(rp_session_get_root(chart->session), "/moves/rest/steps/1",
                      "{ 'do': 'effect', 'emitter': 'glint', 'linger': true, 'delay': 167, "
                      "'wait': false }");
  assert_selected_step_starts(chart, 40);
  rp_script_play("press <Control>z; unmodified");
  rp_driver_wait_for_playback();

  drop(chart, "glint", 70, 0);
  g_assert_true(rp_path_is_within(rp_get_selection(), "/moves/attack/steps"));
  g_assert_cmpstr(rp_node_get_text(rp_driver_lookup(rp_get_selection()), "who"), ==, "target");
  assert_selected_step_starts(chart, 70);
  rp_script_play("press <Control>z; unmodified");
}

static void
test_overlapping_blocks(void)
{
  /* clang-format off */
  const RpChart *chart = open_chart(RP_JSON({
    "riposte": 1,
    "moves": { "glow": { "steps": [ { "do": "fade", "ms": 1000, "wait": false },
                                    { "do": "spin", "ms": 500 }, { "do": "scale", "ms": 250 } ] } },
    "battles": { "b": { "cast": { "A": {} }, "commands": [ { "attacker": "A", "cmd": "glow" } ] } } }));
  /* clang-format on */
  double y = find_y(chart, 0, RP_LANE_LOOK);

  g_assert_cmpint(rp_lines_count(chart->lines), ==, 3);
  click_tick(chart, 20, y);
  g_assert_cmpstr(rp_get_selection(), ==, "/moves/glow/steps/0");
  click_tick(chart, 20, y + RP_CHART_LINE);
  g_assert_cmpstr(rp_get_selection(), ==, "/moves/glow/steps/1");
  rp_click_at(chart->widget, rp_chart_to_x(chart, 40), y + RP_CHART_LINE, GDK_BUTTON_PRIMARY, 2);
  g_assert_cmpstr(rp_get_selection(), ==, "/moves/glow/steps/2");
  rp_find("Bars of the Steps");
}

static void
test_block_under_a_thin_one(void)
{
  /* clang-format off */
  const RpChart *chart = open_chart(RP_JSON({
    "riposte": 1,
    "machines": { "m": {
      "states": { "idle": { "enter": [ { "do": "send", "event": "go" } ] },
                  "rest": { "enter": [ { "do": "wait", "ms": 1000 } ] } },
      "transitions": [ { "event": "go", "from": "idle", "to": "rest" } ] } },
    "characters": { "c": { "machine": "m" } },
    "battles": { "b": { "cast": { "A": { "character": "c" } } } } }));
  /* clang-format on */
  g_autoptr(cairo_surface_t) surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 1, 1);
  g_autoptr(cairo_t) cr = cairo_create(surface);

  cairo_translate(cr, -rp_chart_to_x(chart, 40), -find_y(chart, 0, RP_LANE_STATE));
  rp_chart_draw(chart, cr);
  g_assert_cmpuint(*(guint32 *)cairo_image_surface_get_data(surface) >> 24, ==, 0xff);

  rp_click_at(chart->widget, 10, find_y(chart, 0, RP_LANE_COMMAND), GDK_BUTTON_PRIMARY, 1);
  g_assert_cmpint(rp_lines_count(chart->lines), ==, 1);
  click_tick(chart, 40, find_y(chart, 0, RP_LANE_COMMAND));
  g_assert_cmpstr(rp_get_selection(), ==, "/machines/m/transitions/0");
}

typedef struct {
  int n_visits;
  int skip; /* how many ticks to pass over after each */
} Count;

static int32_t
count_visit(const RpSpan *span, void *data)
{
  Count *count = data;

  count->n_visits++;
  return span->start + count->skip;
}

static int
count_commands(const RpLines *lines, int first, int last, int skip)
{
  Count count = { 0, skip };

  rp_lines_visit(lines, (RpChartLine){ 0, RP_LANE_COMMAND }, first, last, count_visit, &count);
  return count.n_visits;
}

static RpPlayback *
play_many_commands(guint n_commands)
{
  g_autoptr(RpNode) fight = rp_test_parse(RP_FIGHT);
  g_autoptr(RpNode) harmless =
      rp_node_with(rp_path_lookup(fight, "/battles/fight/commands/0"), "hurt", NULL);
  g_autofree RpNode **commands = g_new(RpNode *, n_commands);
  g_autoptr(RpNode) root = NULL;

  for (guint i = 0; i < n_commands; i++)
    commands[i] = rp_node_ref(harmless);
  root = rp_path_replace(fight, "/battles/fight/commands", rp_node_new_list(commands, n_commands));
  return rp_playback_new(root, NULL, NULL);
}

static void
test_visits(void)
{
  g_autoptr(RpPlayback) playback = play_many_commands(2000);
  RpLines *lines = rp_lines_new(playback, NULL);

  rp_lines_index(lines);
  g_assert_cmpint(count_commands(lines, 0, RP_FOREVER, 0), ==, 2000);
  g_assert_cmpint(count_commands(lines, 90 * 1000 + 1, 90 * 1003 - 1, 0), ==, 3);
  g_assert_cmpint(count_commands(lines, 0, RP_FOREVER, 90 * 100), ==, 20);
  rp_lines_free(lines);
}

int
main(int argc, char **argv)
{
  rp_driver_init(&argc, &argv);
  rp_driver_add("/timeline/the-ruler-scrubs-and-sets-the-loop-range", test_ruler);
  rp_driver_add("/timeline/a-block-selects-what-made-it", test_blocks);
  rp_driver_add("/timeline/a-dropped-emitter-joins-the-move-that-is-playing", test_dropping);
  rp_driver_add("/timeline/blocks-that-overlap-get-lines-of-their-own", test_overlapping_blocks);
  rp_driver_add("/timeline/states-show-after-a-brief-one-and-when-folded",
                test_block_under_a_thin_one);
  g_test_add_func("/timeline/only-what-is-in-view-is-visited", test_visits);
  return rp_driver_run();
}
