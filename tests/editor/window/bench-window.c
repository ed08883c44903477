/* Times what a designer waits for: the start, and the way from an action to its picture. */
#include <sys/resource.h>

#include "editor/application.h"
#include "editor/session/draft.h"
#include "editor/session/state-file.h"
#include "editor/session/storage.h"
#include "editor/window/window.h"
#include "support/driver.h"

#define N_RUNS 9
#define EDITS_IN_AN_HOUR 20000
#define EDITS_PER_PICTURE 20
#define EDITS_PER_BATTLE 200
#define EDITS_PER_REPORT 2000

static const char *program;

static int
compare_times(gconstpointer a, gconstpointer b)
{
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double
find_median(double *times)
{
  qsort(times, N_RUNS, sizeof *times, compare_times);
  return times[N_RUNS / 2];
}

static double
get_ms_since(gint64 start)
{
  return (double)(g_get_monotonic_time() - start) / 1000;
}

static double
get_cpu_ms(clockid_t clock)
{
  struct timespec time;

  clock_gettime(clock, &time);
  return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

static long
get_peak_mib(void)
{
  struct rusage usage;

  getrusage(RUSAGE_SELF, &usage);
  return usage.ru_maxrss / 1024;
}

/* Starting */

static void
report_cost(GdkFrameClock *clock, gpointer user_data)
{
  g_print("%.0f ms of CPU in the main thread, %ld MiB\n", get_cpu_ms(CLOCK_THREAD_CPUTIME_ID),
          get_peak_mib());
  _Exit(EXIT_SUCCESS);
}

static void
watch_first_paint(GtkWidget *window)
{
  g_signal_connect(gtk_widget_get_frame_clock(window), "after-paint", G_CALLBACK(report_cost),
                   NULL);
}

static void
on_window_added(GtkApplication *application, GtkWindow *window)
{
  g_signal_connect_after(window, "map", G_CALLBACK(watch_first_paint), NULL);
}

static int
run_until_painted(int argc, char **argv)
{
  g_autoptr(GtkApplication) application = rp_application_new();

  g_application_set_flags(G_APPLICATION(application),
                          G_APPLICATION_HANDLES_OPEN | G_APPLICATION_NON_UNIQUE);
  g_signal_connect(application, "window-added", G_CALLBACK(on_window_added), NULL);
  return g_application_run(G_APPLICATION(application), argc, argv);
}

static void
time_start(void)
{
  g_autofree char *example = rp_test_get_example("duel");
  g_autofree char *cost = NULL;
  double times[N_RUNS];

  for (guint i = 0; i < N_RUNS; i++) {
    gint64 start = g_get_monotonic_time();
    g_autoptr(RpTestOutput) output =
        rp_test_run((const char *const[]){ program, "--start", example, NULL });

    times[i] = get_ms_since(start);
    g_free(cost);
    cost = g_strstrip(g_strdup(output->out));
  }
  g_test_message("start to painted window: %.0f ms; %s", find_median(times), cost);
}

/* Acting */

static void
append_battle(GString *json, guint index, guint n_commands)
{
  g_string_append_printf(json,
                         "\"b%u\": { \"cast\": { \"A\": { \"character\": \"c0\" }, \"B\": { "
                         "\"character\": \"c1\", \"side\": \"right\" } }, \"commands\": [",
                         index);
  for (guint i = 0; i < n_commands; i++)
    g_string_append_printf(
        json, "{ \"attacker\": \"%c\", \"target\": \"%c\", \"hurt\": 3, \"cmd\": \"m%u\" },",
        "AB"[i % 2], "BA"[i % 2], i % 200);
  g_string_append(json, "] },");
}

static char *
make_project(guint n_battles, guint n_commands)
{
  GString *json = g_string_new("{ \"riposte\": 1, \"characters\": {");

  for (guint i = 0; i < 50; i++)
    g_string_append_printf(json, "\"c%u\": { \"stats\": { \"hp\": 1000000 } },", i);
  g_string_append(json, "}, \"moves\": {");
  for (guint i = 0; i < 200; i++)
    g_string_append_printf(
        json, "\"m%u\": { \"steps\": [{ \"do\": \"play\" }, { \"do\": \"damage\" }] },", i);
  g_string_append(json, "}, \"battles\": {");
  for (guint i = 0; i < n_battles; i++)
    append_battle(json, i, n_commands);
  return g_string_free(g_string_append(json, "} }"), FALSE);
}

static void
edit(RpSession *session, guint run)
{
  rp_session_set(session, "/battles/b0/commands/0/hurt", rp_node_new_int(run + 10), "Edit", NULL);
}

static void
undo(RpSession *session, guint run)
{
  rp_session_undo(session);
}

static void
rename_actor(RpSession *session, guint run)
{
  rp_session_rename(session, run % 2 == 0 ? "/battles/b0/cast/A" : "/battles/b0/cast/Z",
                    run % 2 == 0 ? "Z" : "A", NULL);
}

static void
select_row(RpSession *session, guint run)
{
  g_autofree char *path = rp_path_index("/battles/b0/commands", run % 4 + 1);

  rp_session_select(session, path);
}

static void
select_thing(RpSession *session, guint run)
{
  rp_session_select(session, run % 2 == 0 ? "/characters/c0" : "/battles/b0");
}

static void
note_paint(GdkFrameClock *clock, gboolean *is_painted)
{
  *is_painted = rp_player_is_current(rp_session_get_player(rp_driver_get_session()));
}

static void
time_action(GtkWindow *window, const char *name, void (*act)(RpSession *session, guint run))
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock(GTK_WIDGET(window));
  RpSession *session = rp_driver_get_session();
  double shown[N_RUNS], in_all[N_RUNS], in_window[N_RUNS];
  gboolean is_painted;
  gulong handler = g_signal_connect(clock, "after-paint", G_CALLBACK(note_paint), &is_painted);

  for (guint i = 0; i < N_RUNS; i++) {
    gint64 start;

    rp_wait_until(rp_session_is_checked(session));
    rp_driver_settle();
    start = g_get_monotonic_time();
    in_all[i] = -get_cpu_ms(CLOCK_PROCESS_CPUTIME_ID);
    in_window[i] = -get_cpu_ms(CLOCK_THREAD_CPUTIME_ID);
    act(session, i);
    for (is_painted = FALSE; !is_painted;)
      g_main_context_iteration(NULL, TRUE);
    shown[i] = get_ms_since(start);
    in_all[i] += get_cpu_ms(CLOCK_PROCESS_CPUTIME_ID);
    in_window[i] += get_cpu_ms(CLOCK_THREAD_CPUTIME_ID);
  }
  g_signal_handler_disconnect(clock, handler);
  g_test_message("%s: picture after %.1f ms; %.1f ms of CPU, %.1f in the main thread", name,
                 find_median(shown), find_median(in_all), find_median(in_window));
}

static void
time_actions(guint n_battles, guint n_commands)
{
  g_autofree char *json = make_project(n_battles, n_commands);
  GtkWindow *window = rp_driver_open_text(json);

  rp_session_select(rp_driver_get_session(), "/battles/b0/commands/0");
  time_action(window, "edit", edit);
  time_action(window, "undo", undo);
  time_action(window, "rename", rename_actor);
  time_action(window, "select a row", select_row);
  time_action(window, "select a thing", select_thing);
}

static void
time_usual_project(void)
{
  time_actions(100, 1000);
}

static void
time_long_battle(void)
{
  time_actions(1, 100000);
}

/* Working for an hour */

static void
edit_at_random(RpSession *session, const char *battle, GRand *dice)
{
  g_autofree char *cell =
      g_strdup_printf("%s/commands/%d/hurt", battle, g_rand_int_range(dice, 0, 1000));
  g_autofree char *list = rp_path_join(battle, "commands", NULL);
  g_autofree char *cast = rp_path_join(battle, "cast", NULL);
  RpNode *root = rp_session_get_root(session);
  g_autofree char *actor = rp_path_join(cast, rp_node_get_key(rp_path_lookup(root, cast), 0), NULL);
  RpNode *commands = rp_path_lookup(root, list);
  RpNode *first = rp_node_get_nth(commands, 0);
  int roll = g_rand_int_range(dice, 0, 100);

  if (roll < 2)
    rp_session_rename(session, actor, g_str_has_suffix(actor, "A") ? "Z" : "A", NULL);
  else if (roll < 12)
    rp_session_set(session, list,
                   rp_node_splice(commands, 0, 0, &(RpNode *){ rp_node_ref(first) }, 1), "Add",
                   NULL);
  else if (roll < 27)
    rp_session_undo(session);
  else if (roll < 32)
    rp_session_redo(session);
  else
    rp_session_set(session, cell, rp_node_new_int(roll), "Edit", NULL);
}

static void
time_an_hour(void)
{
  g_autofree char *json = make_project(100, 1000);
  g_autoptr(GRand) dice = g_rand_new_with_seed(1);
  RpSession *session;

  rp_driver_open_text(json);
  session = rp_driver_get_session();
  for (guint i = 0; i <= EDITS_IN_AN_HOUR; i++) {
    g_autofree char *battle = g_strdup_printf("/battles/b%u", i / EDITS_PER_BATTLE % 100);

    if (i % EDITS_PER_BATTLE == 0)
      rp_session_select(session, battle);
    edit_at_random(session, battle, dice);
    if (i % EDITS_PER_PICTURE == 0) {
      rp_driver_wait_for_playback();
      rp_driver_settle();
    }
    if (i % EDITS_PER_REPORT == 0) {
      rp_wait_until(rp_session_is_checked(session));
      g_test_message("after %u edits: at most %ld MiB", i, get_peak_mib());
    }
  }
}

/* Writing */

static gboolean
has_draft(void)
{
  g_autofree char *path = rp_state_get_path("drafts");
  g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
  const char *name = "";

  while (folder != NULL && name != NULL && !g_str_has_suffix(name, RP_PROJECT_SUFFIX))
    name = g_dir_read_name(folder);
  return folder != NULL && name != NULL;
}

static void
time_writing(void)
{
  g_autofree char *json = make_project(100, 1000);
  GtkWindow *window = rp_driver_open_text(json);
  RpSession *session = rp_driver_get_session();
  gint64 start = g_get_monotonic_time();
  double in_window;

  edit(session, 0);
  rp_wait_until(rp_session_is_checked(session));
  in_window = get_cpu_ms(CLOCK_THREAD_CPUTIME_ID);
  rp_wait_until(has_draft());
  g_test_message("draft: written %.0f ms after it was due; %.1f ms of CPU in the main thread",
                 get_ms_since(start) - RP_DRAFT_DELAY_MS,
                 get_cpu_ms(CLOCK_THREAD_CPUTIME_ID) - in_window);

  start = g_get_monotonic_time();
  in_window = get_cpu_ms(CLOCK_THREAD_CPUTIME_ID);
  gtk_widget_activate_action(GTK_WIDGET(window), "win.save", NULL);
  rp_wait_until(!rp_session_is_modified(session));
  g_test_message("save: written after %.0f ms; %.1f ms of CPU in the main thread",
                 get_ms_since(start), get_cpu_ms(CLOCK_THREAD_CPUTIME_ID) - in_window);
}

int
main(int argc, char **argv)
{
  if (argc == 3 && g_str_equal(argv[1], "--start"))
    return run_until_painted(argc - 1, argv + 1);
  program = argv[0];
  rp_driver_init(&argc, &argv);
  rp_driver_add("/window/start", time_start);
  /* Memory is read at its peak, so this comes before the battle that needs more. */
  rp_driver_add("/window/an-hour-of-edits", time_an_hour);
  rp_driver_add("/window/writing", time_writing);
  rp_driver_add("/window/100-battles-of-1000-commands", time_usual_project);
  rp_driver_add("/window/one-battle-of-100000-commands", time_long_battle);
  return rp_driver_run();
}
