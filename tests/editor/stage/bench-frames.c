/* Times the window's frames and stalls while the stage, the timeline, the arena tools and the art
 * tools carry usual loads and ten times those. */
#include <math.h>
#include <time.h>

#include "art/painted-sheet.h"
#include "editor/importing/import-dialog.h"
#include "editor/stage/stage-driver.h"
#include "editor/timeline/timeline.h"
#include "support/stalls.h"

#define N_FRAMES 48
#define N_SPRITES 10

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
  g_print("# %-52s median %5.1f ms, worst %5.1f ms\n", name,
          g_array_index(times, double, times->len / 2),
          g_array_index(times, double, times->len - 1));
}

static void
begin_stalls(void)
{
  g_test_timer_start();
  rp_stalls_start();
}

static void
end_stalls(const char *name)
{
  rp_driver_wait_for_calm();
  g_print("# %-52s done in %4.0f ms, longest stall %5.1f ms\n", name, g_test_timer_elapsed() * 1000,
          rp_stalls_get_longest());
}

/* Formats a name, which lasts. */
#define NAME(...) intern_name(g_strdup_printf(__VA_ARGS__))

static const char *
intern_name(char *name)
{
  g_autofree char *owned = name;

  return g_intern_string(owned);
}

static void
play(gpointer player, int frame)
{
  rp_player_seek(player, rp_player_get_tick(player) + 1);
}

static void
scrub(gpointer player, int frame)
{
  rp_player_seek(player, frame * 37 % N_FRAMES *
                             (rp_run_get_duration(rp_player_get_run(player)) / N_FRAMES));
}

/* From 25% to 1600%. */
static void
zoom_stage(gpointer viewport, int frame)
{
  rp_viewport_set_zoom(viewport, 0.25 * pow(64, (double)frame / N_FRAMES));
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

  rp_axis_zoom(rp_chart_get_axis(chart),
               pow(gtk_adjustment_get_upper(chart->time), 1 - 0.8 * frame / N_FRAMES), 400);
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

/* Frames of @side are scaled to 128 px, and the background is as fine. 0 gives no art. */
static void
append_characters(GString *json, int side)
{
  g_string_append(json, "\"sprites\": {");
  for (int i = 0; side > 0 && i < N_SPRITES; i++) {
    rp_test_save_painted_sheet(NAME("%d.png", i), 6, 1, side);
    g_string_append_printf(
        json,
        "%s\"s%d\": {\"scale\": %d, \"clips\": {\"attack\": {\"image\": \"%d.png\", \"frames\": 6},"
        "\"stand\": {\"image\": \"%d.png\", \"frames\": 6, \"loop\": true}}}",
        i ? "," : "", i, 100 * 128 / side, i, i);
  }
  g_string_append(json, "}, \"characters\": {");
  for (int i = 0; i < N_SPRITES; i++)
    g_string_append_printf(json, "%s\"c%d\": {%s\"stats\": {\"hp\": 1000000}}", i ? "," : "", i,
                           side > 0 ? NAME("\"sprite\": \"s%d\", ", i) : "");
  g_string_append(json, "},");
}

static const RpSight *
open_crowd(int n_actors, int n_commands, int side)
{
  g_autoptr(GString) json =
      g_string_new("{\"riposte\": 1, \"arenas\": {\"a\": {\"background\": \"ground.png\"}},");

  rp_test_save_painted_sheet("ground.png", 16, 9, MAX(side, 128) * 60 / 128);
  append_characters(json, side);
  g_string_append(json, "\"battles\": {\"b\": {\"arena\": \"a\", \"cast\": {");
  for (int i = 0; i < n_actors; i++)
    g_string_append_printf(json,
                           "%s\"%d\": {\"character\": \"c%d\", \"side\": \"%s\", \"at\": [%d, %d]}",
                           i ? "," : "", i, i / 2 % N_SPRITES, i % 2 ? "right" : "left",
                           40 + i * 89 % 880, 130 + i * 53 % 400);
  g_string_append(json, "}, \"commands\": [");
  for (int i = 0; i < n_commands; i++)
    g_string_append_printf(json, "%s{\"attacker\": %d, \"target\": %d, \"hurt\": 1}", i ? "," : "",
                           i % n_actors, (i + 1) % n_actors);
  rp_open_stage(g_string_append(json, "]}}}")->str);
  rp_driver_wait_for_calm();
  return rp_get_sight();
}

/* A new zoom may need new textures, and the first frame at each counts. */
static void
time_crowd(int n_actors, int side, const int *percents)
{
  const RpSight *sight = open_crowd(n_actors, 1000, side);
  const char *crowd =
      NAME("%d actors%s", n_actors, side > 0 ? NAME(" of %d px", side) : " without art");

  time_frames(NAME("Play %s, fitted", crowd), play, sight->player);
  time_frames(NAME("Scrub %s, fitted", crowd), scrub, sight->player);
  for (; *percents != 0; percents++) {
    rp_viewport_set_zoom(sight->viewport, *percents / 100.0);
    time_frames(NAME("Play %s at %d%%", crowd, *percents), play, sight->player);
  }
  time_frames(NAME("Zoom %s from 25%% to 1600%%", crowd), zoom_stage, sight->viewport);
}

static void
time_stage(void)
{
  time_crowd(100, 128, (const int[]){ 170, 350, 400, 1600, 0 });
}

static void
time_stand_ins(void)
{
  time_crowd(100, 0, (const int[]){ 200, 400, 1600, 0 });
}

static void
time_fine_art(void)
{
  time_crowd(100, 400, (const int[]){ 200, 0 });
}

static void
time_army(void)
{
  time_crowd(500, 128, (const int[]){ 400, 0 });
}

static void
time_timeline(int n_actors, int n_commands)
{
  const RpSight *sight = open_crowd(n_actors, n_commands, 128);
  RpChart *chart;

  rp_window_show_pane(RP_WINDOW(gtk_widget_get_root(sight->widget)), "timeline");
  chart = rp_timeline_get_chart(RP_TIMELINE(rp_find_in(NULL, RP_TYPE_TIMELINE, NULL)));
  rp_driver_wait_for_calm();
  time_frames(NAME("Zoom the timeline of %d commands, %d actors", n_commands, n_actors),
              zoom_timeline, chart);
  time_frames(NAME("Scrub the timeline of %d commands, %d actors", n_commands, n_actors), scrub,
              sight->player);
}

static void
time_timelines(void)
{
  time_timeline(12, 1000);
}

static void
time_long_timeline(void)
{
  time_timeline(2, 100000);
}

static void
time_tall_timeline(void)
{
  time_timeline(500, 100000);
}

static const RpSight *
open_maze(int side)
{
  g_autoptr(GString) json =
      g_string_new("{\"riposte\": 1, \"arenas\": {\"maze\": {\"grid\": {\"rows\": [");
  g_autoptr(GRand) dice = g_rand_new_with_seed(1);

  for (int row = 0; row < side; row++) {
    g_string_append(json, row ? ",\"" : "\"");
    for (int column = 0; column < side; column++)
      g_string_append_c(json, g_rand_int_range(dice, 0, 3) ? RP_MARK_FREE : RP_MARK_BLOCKED);
    g_string_append_c(json, '"');
  }
  return rp_open_stage(g_string_append(json, "]}}}}")->str);
}

static void
time_grid(int side)
{
  const RpSight *sight = open_maze(side);

  rp_select("/arenas/maze");
  time_frames(NAME("Paint a %dx%d grid, all in view", side, side), paint_cell, sight->session);
  rp_viewport_set_zoom(sight->viewport, 13.0 / sight->grid.cell);
  time_frames(NAME("Pan a %dx%d grid, with cells of 13 px", side, side), pan, sight->viewport);
}

static void
time_arena(void)
{
  time_grid(256);
}

static void
time_large_arena(void)
{
  time_grid(1024);
}

static void
time_import(const char *what, const char *path)
{
  const RpSight *sight = rp_open_stage(RP_FIGHT);
  g_autoptr(GPtrArray) offered = g_ptr_array_new_with_free_func(g_object_unref);
  GtkWidget *button;

  g_ptr_array_add(offered, g_file_new_for_path(path));
  rp_driver_wait_for_calm();
  begin_stalls();
  rp_import_dialog_present(GTK_WINDOW(gtk_widget_get_root(sight->widget)), sight->session,
                           &(RpOffer){ .files = offered, .kind = RP_N_ART_KINDS });
  button = rp_find_in(NULL, GTK_TYPE_BUTTON, "Import");
  rp_wait_until(gtk_widget_is_sensitive(button));
  end_stalls(NAME("Preview %s", what));

  begin_stalls();
  g_signal_emit_by_name(button, "clicked");
  end_stalls(NAME("Import %s", what));

  begin_stalls();
  rp_select(NAME("/sprites/%s", rp_node_get_key(rp_driver_lookup("/sprites"), 0)));
  end_stalls(NAME("Open the sprite of %s", what));
  time_frames(NAME("Scrub the sprite of %s", what), scrub, sight->player);
}

static void
time_small_atlas(void)
{
  time_import("a 1280x1280 atlas", rp_test_save_painted_atlas("small", 10, 128, 10));
}

static void
time_large_atlas(void)
{
  time_import("a 4096x4096 atlas", rp_test_save_painted_atlas("large", 32, 128, 10));
}

static void
time_long_clips(void)
{
  time_import("1024 frames in one clip", rp_test_save_painted_atlas("long", 32, 32, 1024));
}

static void
time_longest_clip(void)
{
  time_import("10000 frames in one clip", rp_test_save_painted_atlas("long", 100, 24, 10000));
}

typedef struct {
  gint64 last, longest;
} Gaps;

static gboolean
note_gap(gpointer data)
{
  Gaps *gaps = data;
  gint64 now = g_get_monotonic_time();

  *gaps = (Gaps){ now, MAX(gaps->longest, now - gaps->last) };
  return G_SOURCE_CONTINUE;
}

/* A backend mostly waits for its own threads, so this goes by the clock on the wall. */
static void
time_first_sound(void)
{
  g_autofree char *path =
      g_build_filename(g_getenv("RIPOSTE_DATA_DIR"), "examples/raid/raid.riposte.json", NULL);
  Gaps gaps;
  guint source;

  rp_driver_open(path);
  rp_driver_wait_for_calm();
  gaps = (Gaps){ g_get_monotonic_time() };
  source = g_timeout_add(1, note_gap, &gaps);
  rp_player_set_playing(rp_get_player(), TRUE);
  rp_wait_until(rp_get_tick() > 3 * RP_TICKS_PER_SECOND);
  rp_player_set_playing(rp_get_player(), FALSE);
  g_source_remove(source);
  g_print("# %-52s longest stall %5.1f ms\n", "Play Raid's first 3 seconds, with sound",
          (double)gaps.longest / 1000);
}

int
main(int argc, char **argv)
{
  g_unsetenv("GTK_MEDIA");
  rp_driver_init(&argc, &argv);
  rp_driver_add("/frames/stage", time_stage);
  rp_driver_add("/frames/stand-ins", time_stand_ins);
  rp_driver_add("/frames/fine-art", time_fine_art);
  rp_driver_add("/frames/army", time_army);
  rp_driver_add("/frames/timeline", time_timelines);
  rp_driver_add("/frames/long-timeline", time_long_timeline);
  rp_driver_add("/frames/tall-timeline", time_tall_timeline);
  rp_driver_add("/frames/arena", time_arena);
  rp_driver_add("/frames/large-arena", time_large_arena);
  rp_driver_add("/frames/small-atlas", time_small_atlas);
  rp_driver_add("/frames/large-atlas", time_large_atlas);
  rp_driver_add("/frames/long-clips", time_long_clips);
  rp_driver_add("/frames/longest-clip", time_longest_clip);
  rp_driver_add("/frames/sound", time_first_sound);
  return rp_driver_run();
}
