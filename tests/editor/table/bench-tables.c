/* How long the window's thread works for one action in the tables, the log and the panes of a
 * machine, painting included, and the longest that it goes without looking for input. Each is timed
 * at the usual size, and at ten and a hundred times that. */
#include "editor/balance/plot-view.h"
#include "editor/machines/graph.h"
#include "editor/table/cells.h"
#include "editor/window/large-project.h"
#include "support/stalls.h"

#define USUAL_COMMANDS 1000
#define USUAL_STATES 20
#define USUAL_STEPS 20
#define USUAL_FIGHTS 10000
#define TRANSITIONS_A_STATE 5
#define N_ROUNDS 3
#define COMMANDS "/battles/b/commands"

static const int scales[] = { 1, 10, 100 };

/* Timing */

static char subject[64];

static void
begin_timing(void)
{
  rp_driver_wait_for_calm();
  rp_stalls_start();
}

/* The time includes showing the replay and the problems that an edit leads to. */
static void
end_timing(const char *what, int n_rounds)
{
  rp_driver_wait_for_calm();
  g_test_message("%16s: %-32s %6.1f ms; longest stall %5.1f", subject, what,
                 rp_stalls_get_total() / n_rounds, rp_stalls_get_longest());
}

static void
time_keys(const char *what, const char *keys)
{
  begin_timing();
  for (int i = 0; i < N_ROUNDS; i++)
    rp_press(keys);
  end_timing(what, N_ROUNDS);
}

static void
time_edit(const char *what, const char *keys)
{
  RpNode *before = rp_session_get_root(rp_driver_get_session());

  begin_timing();
  rp_press(keys);
  rp_wait_until(rp_session_get_root(rp_driver_get_session()) != before);
  end_timing(what, 1);
}

static void
time_selecting(const char *what, const char *from, const char *path)
{
  rp_session_select(rp_driver_get_session(), from);
  begin_timing();
  rp_session_select(rp_driver_get_session(), path);
  end_timing(what, 1);
}

static void
time_click(const char *what, GtkWidget *widget)
{
  begin_timing();
  rp_click_widget(widget);
  end_timing(what, 1);
}

static void
time_drag(const char *what, GtkWidget *widget, graphene_point_t from, guint button)
{
  rp_point_at(widget, from.x, from.y);
  begin_timing();
  rp_hold_button(button, TRUE);
  for (int i = 1; i <= N_ROUNDS; i++)
    rp_point_at(widget, from.x + 9 * i, from.y + 3 * i);
  rp_hold_button(button, FALSE);
  end_timing(what, 2 * N_ROUNDS);
}

/* Times the row view that has the focus. */
static void
time_scrolling(void)
{
  time_keys("next row", "Down");
  time_keys("next page", "Page_Down");
  time_keys("to the end and back", "End Home");
}

/* The same, for a table whose cursor is on a number. */
static void
time_editing(void)
{
  time_edit("duplicate a row", "<Control>d");
  time_keys("select all", "<Control>a");
  time_keys("copy all", "<Control>c");
  time_edit("edit all", "7 Return");
  time_edit("delete all", "Delete");
  time_edit("undo that", "<Control>z");
}

/* Commands and the log */

static void
open_battles(int n_commands)
{
  g_autoptr(GString) json =
      g_string_new("{\"riposte\":1,\"battles\":{\"short\":{\"commands\":[{}]},\"b\":{\"cast\":{"
                   "\"A\":{\"stats\":{\"hp\":1000000000}},"
                   "\"B\":{\"side\":\"right\",\"stats\":{\"hp\":1000000000}}},\"commands\":[");

  for (int i = 0; i < n_commands; i++)
    g_string_append_printf(json, "{\"attacker\":\"A\",\"target\":\"B\",\"hurt\":%d},",
                           1000 + i % 500);
  rp_driver_open_text(g_string_append(json, "]}}}")->str);
}

static void
time_clipboard(int n_rows)
{
  g_autoptr(GtkBitset) rows = gtk_bitset_new_range(0, n_rows);

  rp_session_select_rows(rp_driver_get_session(), COMMANDS, rows, 0);
  time_keys("copy a tenth of the rows", "<Control>c");
  time_edit("paste them", "<Control>v");
  rp_press("<Control>z");
}

static void
time_log(void)
{
  time_click("open", rp_find("Log"));
  gtk_widget_grab_focus(rp_find_in(NULL, RP_TYPE_ROW_VIEW, NULL));
  time_scrolling();
  rp_click("Filter by Kind");
  time_click("filter by kind", rp_find("Health and Death"));
  rp_click("Filter by Actor");
  time_click("filter by actor",
             rp_find_in(rp_find_in(NULL, GTK_TYPE_POPOVER, NULL), GTK_TYPE_WIDGET, "B"));
}

static void
time_commands(int scale)
{
  int n_commands = scale * USUAL_COMMANDS;

  open_battles(n_commands);
  g_snprintf(subject, sizeof subject, "%d commands", n_commands);
  time_selecting("from a short list to this", "/battles/short", "/battles/b");
  click_cell("1002");
  time_scrolling();
  time_clipboard(n_commands / 10);
  time_editing();
  g_snprintf(subject, sizeof subject, "log of %d", n_commands);
  time_log();
}

/* Steps */

static void
time_steps(int scale)
{
  g_autoptr(GString) json = g_string_new(
      "{\"riposte\":1,\"battles\":{\"b\":{\"cast\":{\"A\":{},\"B\":{\"side\":\"right\"}}}},"
      "\"moves\":{\"m\":{\"steps\":[");

  for (int i = 0; i < scale * USUAL_STEPS; i++)
    g_string_append_printf(json, "{\"do\":\"wait\",\"ms\":%d},", 100 + i % 50);
  rp_driver_open_text(g_string_append(json, "]}}}")->str);
  g_snprintf(subject, sizeof subject, "%d steps", scale * USUAL_STEPS);
  time_selecting("open the move", "/battles/b", "/moves/m");
  rp_player_set_playing(rp_session_get_player(rp_driver_get_session()), FALSE);
  click_cell("Time 102 ms");
  time_scrolling();
  time_editing();
}

/* Machines */

static void
open_machine(int n_states)
{
  g_autoptr(GString) json =
      g_string_new("{\"riposte\":1,\"battles\":{\"b\":{}},\"machines\":{\"m\":{\"states\":{");
  g_autoptr(GRand) dice = g_rand_new_with_seed(1);

  for (int i = 0; i < n_states; i++)
    g_string_append_printf(json, "\"state%d\":{},", i);
  g_string_append(json, "},\"transitions\":[");
  for (int i = 0; i < n_states * TRANSITIONS_A_STATE; i++)
    g_string_append_printf(json, "{\"event\":\"event%d\",\"from\":\"state%d\",\"to\":\"state%d\"},",
                           i % 41, i % n_states, g_rand_int_range(dice, 0, n_states));
  rp_driver_open_text(g_string_append(json, "]}}}")->str);
}

static void
time_graph(void)
{
  GtkWidget *graph = rp_find_in(NULL, RP_TYPE_GRAPH, NULL);
  graphene_rect_t box;

  time_drag("pan the graph, all in view", graph, GRAPHENE_POINT_INIT(40, 80), GDK_BUTTON_MIDDLE);
  rp_click("State graph");
  rp_press("1");
  rp_session_select(rp_driver_get_session(), "/machines/m/states/state10");
  rp_driver_settle();
  rp_graph_get_state_bounds(RP_GRAPH(graph), "state10", &box);
  time_drag("drag a state", graph, GRAPHENE_POINT_INIT(box.origin.x + 20, box.origin.y + 10),
            GDK_BUTTON_PRIMARY);
  time_drag("pan the graph, actual size", graph, GRAPHENE_POINT_INIT(40, 80), GDK_BUTTON_MIDDLE);
}

static void
time_machine(int scale)
{
  open_machine(scale * USUAL_STATES);
  g_snprintf(subject, sizeof subject, "%d states", scale * USUAL_STATES);
  time_selecting("open the machine", "/battles/b", "/machines/m");
  click_cell("event2");
  time_edit("duplicate a row and rearrange", "<Control>d");
  time_graph();
  time_click("open the event grid", rp_find("Event Grid"));
  gtk_widget_grab_focus(rp_find_in(NULL, RP_TYPE_ROW_VIEW, NULL));
  time_keys("event grid: next page", "Page_Down");
  time_keys("event grid: three events on", "Right Right Right");
  time_click("open the list of states", rp_find("States"));
}

/* Balance */

static guint64
count_fights(RpPlotView *results)
{
  const RpPlot *plot = rp_plot_view_get_plot(results);
  guint64 count = 0;

  for (guint i = 0; plot != NULL && i < plot->marks->len; i++)
    count += g_array_index(plot->marks, RpPlotMark, i).runs.count;
  return count;
}

/* This waits for workers, so it goes by the clock on the wall. */
static void
time_balance(void)
{
  g_autofree char *raid = rp_test_get_example("raid");
  RpPlotView *results;
  gint64 start, first;

  rp_driver_open(raid);
  rp_session_select(rp_driver_get_session(), "/battles/automatic");
  rp_click("Balance");
  results = RP_PLOT_VIEW(rp_find_in(NULL, RP_TYPE_PLOT_VIEW, "Results"));
  rp_wait_until(count_fights(results) == USUAL_FIGHTS);
  begin_timing();
  start = g_get_monotonic_time();
  rp_session_set(rp_driver_get_session(), "/characters/knight/stats/hp", rp_node_new_int(500),
                 "Edit", NULL);
  rp_wait_until(count_fights(results) < USUAL_FIGHTS);
  first = g_get_monotonic_time();
  rp_wait_until(count_fights(results) == USUAL_FIGHTS);
  g_test_message("balance of Raid, after a stat edit: first odds %.0f ms, all %d fights %.0f ms; "
                 "longest stall %.1f",
                 (double)(first - start) / 1e3, USUAL_FIGHTS,
                 (double)(g_get_monotonic_time() - start) / 1e3, rp_stalls_get_longest());
}

/* The next project has the same file, and would open on whatever is selected now. */
static void
close_window(void)
{
  rp_session_select(rp_driver_get_session(), "/stage");
  gtk_window_destroy(
      gtk_application_get_active_window(GTK_APPLICATION(g_application_get_default())));
}

static void
open_things(const char *section, const char *first, guint count)
{
  g_snprintf(subject, sizeof subject, "%u %s", count, section);
  rp_session_select(rp_driver_get_session(), first);
  begin_timing();
  gtk_widget_activate_action(rp_find("Search*"), "win.show-pane", "s", section);
  end_timing("show the table", 1);
}

static void
time_things(const char *section, const char *first, guint count)
{
  RpTable *table;

  open_things(section, first, count);
  table = RP_TABLE(rp_find_in(NULL, RP_TYPE_TABLE, NULL));
  time_click("sort", rp_find_in(GTK_WIDGET(table), GTK_TYPE_LABEL, "Name*"));
  rp_click("Filter Rows");
  time_keys("filter", "1 BackSpace");
  rp_press("Return <Control>Home");
  time_keys("next row", "Down");
  rp_press("<Control>a Right");
  time_edit("edit all rows", "7 Return");
  rp_press("Left <Control>c <Control>z");
  time_edit("paste all rows", "<Control>v");
}

static void
time_library(void)
{
  rp_driver_open(rp_large_project_write(&(RpProjectSize){ 200, 600, 1, 10 }));
  time_things("characters", "/characters/c0", 200);
  time_things("moves", "/moves/m0", 600);
  close_window();
}

#define AT_EACH_SCALE(time_it)                         \
  static void time_it##_at_each_scale(void)            \
  {                                                    \
    for (gsize i = 0; i < G_N_ELEMENTS(scales); i++) { \
      time_it(scales[i]);                              \
      close_window();                                  \
    }                                                  \
  }

AT_EACH_SCALE(time_commands)
AT_EACH_SCALE(time_steps)
AT_EACH_SCALE(time_machine)

int
main(int argc, char **argv)
{
  rp_driver_init(&argc, &argv);
  rp_driver_add("/tables/commands", time_commands_at_each_scale);
  rp_driver_add("/tables/steps", time_steps_at_each_scale);
  rp_driver_add("/tables/machine", time_machine_at_each_scale);
  rp_driver_add("/tables/library", time_library);
  rp_driver_add("/tables/balance", time_balance);
  return rp_driver_run();
}
