/* How long the window's thread works for one action in a very long table or a very large graph,
 * painting included, and the longest that it goes without looking for input. */
#include <time.h>

#include "editor/machines/graph.h"
#include "support/driver.h"

#define N_COMMANDS 100000
#define N_PASTED 10000
#define N_STATES 200
#define N_TRANSITIONS 1000
#define N_ROUNDS 15

static double
read_thread_clock(void)
{
  struct timespec now;

  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static double last_poll, longest_stall;

static int
poll_noting_stalls(GPollFD *fds, guint n_fds, int timeout)
{
  double now = read_thread_clock();

  longest_stall = MAX(longest_stall, now - last_poll);
  last_poll = now;
  return g_poll(fds, n_fds, timeout);
}

/* Returns the time now. */
static double
begin_timing(void)
{
  longest_stall = 0;
  last_poll = read_thread_clock();
  return last_poll;
}

static void
print_time(const char *what, double ms)
{
  g_test_message("%-40s %6.1f ms; longest stall %5.1f", what, ms, longest_stall);
}

/* Times @keys, or else a small move of the pointer in @widget. */
static void
report(const char *what, const char *keys, GtkWidget *widget, graphene_point_t from)
{
  double start = begin_timing();

  for (int i = 1; i <= N_ROUNDS; i++) {
    if (keys != NULL)
      rp_press(keys);
    else
      rp_point_at(widget, from.x + 3 * i, from.y + i);
  }
  print_time(what, (read_thread_clock() - start) / N_ROUNDS);
}

static void
report_keys(const char *what, const char *keys)
{
  report(what, keys, NULL, GRAPHENE_POINT_INIT(0, 0));
}

static void
report_drag(const char *what, GtkWidget *widget, graphene_point_t from, guint button)
{
  rp_point_at(widget, from.x, from.y);
  rp_hold_button(button, TRUE);
  report(what, NULL, widget, from);
  rp_hold_button(button, FALSE);
}

static void
report_paste(void)
{
  RpNode *before = rp_driver_lookup("/battles/b/commands");
  double start = begin_timing();

  rp_press("<Control>v");
  rp_wait_until(rp_driver_lookup("/battles/b/commands") != before);
  rp_driver_settle();
  print_time("commands: paste them", read_thread_clock() - start);
}

static void
report_switching(void)
{
  double total = 0;

  begin_timing();
  for (int i = 0; i < N_ROUNDS; i++) {
    rp_session_select(rp_driver_get_session(), "/battles/short");
    rp_driver_wait_for_playback();
    rp_driver_settle();
    total -= read_thread_clock();
    rp_session_select(rp_driver_get_session(), "/battles/b");
    rp_driver_settle();
    total += read_thread_clock();
  }
  print_time("commands: from a short list to this", total / N_ROUNDS);
}

static void
report_opening(void)
{
  double start = begin_timing();

  for (int i = 0; i < N_ROUNDS; i++) {
    rp_session_select(rp_driver_get_session(), "/stage");
    rp_session_select(rp_driver_get_session(), "/battles/b");
    rp_driver_settle();
  }
  print_time("commands: leave and open the battle", (read_thread_clock() - start) / N_ROUNDS);
}

static void
time_commands(void)
{
  g_autoptr(GString) json = g_string_new(
      "{\"riposte\":1,\"battles\":{\"b\":{\"cast\":{\"A\":{\"stats\":{\"hp\":1000000000}},"
      "\"B\":{\"side\":\"right\",\"stats\":{\"hp\":1000000000}}},\"commands\":[");
  g_autoptr(GtkBitset) rows = NULL;

  for (int i = 0; i < N_COMMANDS; i++)
    g_string_append_printf(json, "{\"attacker\":\"A\",\"target\":\"B\",\"hurt\":%d},",
                           1000 + i % 500);
  rp_driver_open_text(g_string_append(json, "]},\"short\":{\"commands\":[{}]}}}")->str);
  rp_driver_wait_for_playback();
  rp_click("1002");
  report_keys("commands: next row", "Down");
  report_keys("commands: next page", "Page_Down");
  report_keys("commands: to the end and back", "End Home");
  report_keys("commands: duplicate a row", "<Control>d");
  rows = gtk_bitset_new_range(0, N_PASTED);
  rp_session_select_rows(rp_driver_get_session(), "/battles/b/commands", rows, 0);
  report_keys("commands: copy 10,000 rows", "<Control>c");
  report_paste();
  report_opening();
  report_switching();
  rp_driver_wait_for_playback();
  rp_click("Log");
  gtk_widget_grab_focus(rp_find_in(NULL, RP_TYPE_ROW_VIEW, NULL));
  report_keys("log: next page", "Page_Down");
}

static void
time_graph(void)
{
  g_autoptr(GString) json = g_string_new("{\"riposte\":1,\"machines\":{\"m\":{\"states\":{");
  g_autoptr(GRand) dice = g_rand_new_with_seed(1);
  GtkWidget *graph;
  graphene_rect_t box;

  for (int i = 0; i < N_STATES; i++)
    g_string_append_printf(json, "\"state%d\":{},", i);
  g_string_append(json, "},\"transitions\":[");
  for (int i = 0; i < N_TRANSITIONS; i++)
    g_string_append_printf(json, "{\"event\":\"event%d\",\"from\":\"state%d\",\"to\":\"state%d\"},",
                           i % 41, i % N_STATES, g_rand_int_range(dice, 0, N_STATES));
  rp_driver_open_text(g_string_append(json, "]}}}")->str);
  rp_session_select(rp_driver_get_session(), "/machines/m");
  rp_click("event2");
  report_keys("graph: duplicate a row and rearrange", "<Control>d");
  graph = rp_find_in(NULL, RP_TYPE_GRAPH, NULL);
  report_drag("graph: pan, all in view", graph, GRAPHENE_POINT_INIT(40, 80), GDK_BUTTON_MIDDLE);
  rp_click("State graph");
  rp_press("1");
  rp_session_select(rp_driver_get_session(), "/machines/m/states/state100");
  rp_graph_get_state_bounds(RP_GRAPH(graph), "state100", &box);
  report_drag("graph: drag a state", graph,
              GRAPHENE_POINT_INIT(box.origin.x + 20, box.origin.y + 10), GDK_BUTTON_PRIMARY);
  report_drag("graph: pan, actual size", graph, GRAPHENE_POINT_INIT(40, 80), GDK_BUTTON_MIDDLE);
}

int
main(int argc, char **argv)
{
  rp_driver_init(&argc, &argv);
  g_main_context_set_poll_func(NULL, poll_noting_stalls);
  rp_driver_add("/tables/commands", time_commands);
  rp_driver_add("/tables/graph", time_graph);
  return rp_driver_run();
}
