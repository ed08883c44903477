/* Times the window's frames while the stage, the timeline and the arena tools carry large loads. */
#include <math.h>
#include <time.h>

#include "art/pictures.h"
#include "editor/stage/stage-driver.h"
#include "editor/timeline/timeline.h"

#define N_FRAMES 90

/* Changes something before frame number @frame. */
typedef void (*Motion)(gpointer subject, int frame);

typedef struct {
  Motion motion;
  gpointer subject;
  gint64 began;
  GArray *times; /* in milliseconds */
} Stopwatch;

/* In microseconds. The window's own thread is what a user waits for. */
static gint64
get_cpu_time(void)
{
  struct timespec now;

  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return now.tv_sec * G_USEC_PER_SEC + now.tv_nsec / 1000;
}

static gboolean
on_tick(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  Stopwatch *watch = data;

  watch->began = get_cpu_time();
  watch->motion(watch->subject, (int)watch->times->len);
  return G_SOURCE_CONTINUE;
}

static void
on_painted(GdkFrameClock *clock, Stopwatch *watch)
{
  double ms = (double)(get_cpu_time() - watch->began) / 1000;

  g_array_append_val(watch->times, ms);
}

static int
compare_times(gconstpointer a, gconstpointer b)
{
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void
time_frames(const char *name, Motion motion, gpointer subject)
{
  GtkWidget *widget = rp_get_sight()->widget;
  GdkFrameClock *clock = gtk_widget_get_frame_clock(widget);
  g_autoptr(GArray) times = g_array_new(FALSE, FALSE, sizeof(double));
  Stopwatch watch = { motion, subject, get_cpu_time(), times };
  guint ticks = gtk_widget_add_tick_callback(widget, on_tick, &watch, NULL);
  gulong paints = g_signal_connect(clock, "after-paint", G_CALLBACK(on_painted), &watch);

  rp_wait_until(times->len >= N_FRAMES);
  gtk_widget_remove_tick_callback(widget, ticks);
  g_signal_handler_disconnect(clock, paints);
  g_array_sort(times, compare_times);
  g_print("# %-44s median %5.1f ms, worst %5.1f ms\n", name,
          g_array_index(times, double, times->len / 2),
          g_array_index(times, double, times->len - 1));
}

static void
play(gpointer player, int frame)
{
  rp_player_seek(player, frame);
}

static void
pan(gpointer viewport, int frame)
{
  rp_viewport_pan(viewport, frame % 20 < 10 ? 3 : -3, 0);
}

static void
zoom_timeline(gpointer data, int frame)
{
  const RpChart *chart = data;

  rp_chart_zoom(chart, pow(gtk_adjustment_get_upper(chart->time), 1 - 0.8 * frame / N_FRAMES), 400);
}

static void
paint_cell(gpointer data, int frame)
{
  RpTerrain grid = rp_terrain_read(rp_driver_lookup("/arenas/maze/grid"));

  rp_session_set(
      data, "/arenas/maze/grid",
      rp_terrain_paint_line(&grid, (RpPoint){ frame, 9 }, (RpPoint){ frame, 9 }, RP_MARK_BUSH),
      "Paint", "paint");
}

static const RpSight *
open_crowd(int n_actors, int n_commands)
{
  g_autoptr(GString) json = g_string_new(
      "{\"riposte\": 1, \"arenas\": {\"a\": {\"background\": \"ground.png\"}},"
      "\"sprites\": {\"s\": {\"clips\": {\"stand\": {\"image\": \"s.png\", \"frames\": 6, "
      "\"loop\": true},"
      "\"attack\": {\"image\": \"s.png\", \"frames\": 6}}}}, \"characters\": {\"c\": {\"sprite\": "
      "\"s\","
      "\"stats\": {\"hp\": 1000000}}}, \"battles\": {\"b\": {\"arena\": \"a\", \"cast\": {");

  rp_test_save_sheet("s.png", (RpTestSheet){ 6, 1, { 128, 128 } });
  rp_test_save_sheet("ground.png", (RpTestSheet){ 16, 9, { 60, 60 }, .background = 0x203020ff });
  for (int i = 0; i < n_actors; i++)
    g_string_append_printf(
        json, "%s\"%d\": {\"character\": \"c\", \"side\": \"%s\", \"at\": [%d, %d]}", i ? "," : "",
        i, i % 2 ? "right" : "left", 40 + i * 89 % 880, 130 + i * 53 % 400);
  g_string_append(json, "}, \"commands\": [");
  for (int i = 0; i < n_commands; i++)
    g_string_append_printf(json, "%s{\"attacker\": %d, \"target\": %d, \"hurt\": 1}", i ? "," : "",
                           i % n_actors, (i + 1) % n_actors);
  return rp_open_stage(g_string_append(json, "]}}}")->str);
}

static void
time_stage(void)
{
  static const double zooms[] = { 0.66, 1, 2, 4, 16 };
  const RpSight *sight = open_crowd(100, 20);

  for (guint i = 0; i < G_N_ELEMENTS(zooms); i++) {
    g_autofree char *name = g_strdup_printf("Play 100 actors at %.0f%%", 100 * zooms[i]);

    rp_viewport_set_zoom(sight->viewport, zooms[i]);
    time_frames(name, play, sight->player);
  }
}

static void
time_timeline(const char *name, int n_actors)
{
  const RpSight *sight = open_crowd(n_actors, 100000);
  RpChart *chart;

  rp_window_show_pane(RP_WINDOW(gtk_widget_get_root(sight->widget)), "timeline");
  chart = rp_timeline_get_chart(RP_TIMELINE(rp_find_in(NULL, RP_TYPE_TIMELINE, NULL)));
  rp_wait_until(rp_session_is_checked(sight->session));
  time_frames(name, zoom_timeline, chart);
}

static void
time_long_timeline(void)
{
  time_timeline("Zoom 100,000 commands of 2 actors", 2);
}

static void
time_tall_timeline(void)
{
  time_timeline("Zoom 100,000 commands of 500 actors", 500);
}

static const RpSight *
open_maze(void)
{
  g_autoptr(GString) json =
      g_string_new("{\"riposte\": 1, \"arenas\": {\"maze\": {\"grid\": {\"rows\": [");
  g_autoptr(GRand) dice = g_rand_new_with_seed(1);

  for (int row = 0; row < 256; row++) {
    g_string_append(json, row ? ",\"" : "\"");
    for (int column = 0; column < 256; column++)
      g_string_append_c(json, g_rand_int_range(dice, 0, 3) ? RP_MARK_FREE : RP_MARK_BLOCKED);
    g_string_append_c(json, '"');
  }
  return rp_open_stage(g_string_append(json, "]}}}}")->str);
}

static void
time_arena(void)
{
  const RpSight *sight = open_maze();

  rp_select("/arenas/maze");
  time_frames("Paint a 256x256 grid, all in view", paint_cell, sight->session);
  rp_viewport_set_zoom(sight->viewport, 0.5);
  time_frames("Pan a 256x256 grid at 50%", pan, sight->viewport);
}

int
main(int argc, char **argv)
{
  rp_driver_init(&argc, &argv);
  rp_driver_add("/frames/stage", time_stage);
  rp_driver_add("/frames/long-timeline", time_long_timeline);
  rp_driver_add("/frames/tall-timeline", time_tall_timeline);
  rp_driver_add("/frames/arena", time_arena);
  return rp_driver_run();
}
