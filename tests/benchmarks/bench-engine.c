/* How fast battles are played, sampled, and replayed after an edit. */
#include "benchmarks/stopwatch.h"
#include "compile/program-writer.h"
#include "model/document/built-in-moves.h"
#include "runtime/battles.h"

#define MAZE_SIDE 256

static void
play_again(gpointer run)
{
  rp_run_restart(run, rp_run_get_seed(run) + 1);
  rp_run_close(run);
  rp_run_advance(run, RP_FOREVER);
}

static void
time_duels(void)
{
  g_autofree char *path = rp_test_get_example("cards");
  g_autoptr(RpNode) root = rp_test_load(path);
  g_autoptr(RpBuild) build = rp_build_new(root, NULL);
  g_autoptr(RpRun) run =
      rp_run_new(rp_build_get_program(build), &(RpRunOptions){ .detail = RP_DETAIL_OUTCOME });

  g_print("Cards duels, one thread: %.0f a second\n", 1e6 / rp_stopwatch_measure(play_again, run));
}

typedef struct {
  const RpRun *run;
  RpScene scene;
  GRand *dice;
} Seeker;

static void
seek(gpointer data)
{
  Seeker *seeker = data;

  rp_run_sample(seeker->run, g_rand_int_range(seeker->dice, 0, 36000), &seeker->scene);
}

static char *
write_cast(int n_actors)
{
  GString *cast = g_string_new("{");

  for (int i = 0; i < n_actors; i++)
    g_string_append_printf(cast, "\"%d\": {\"character\": \"soldier\"}%c", i,
                           i + 1 < n_actors ? ',' : '}');
  return g_string_free(cast, FALSE);
}

/* Twelve actors, each with 2,000 keys of position, angle, scale and tint. */
static void
time_seeking(void)
{
  g_autofree char *cast = write_cast(12);
  g_autoptr(RpPlayback) playback = rp_test_play_duel(
      MACHINE, J({
        "states" : {
          "a" : {
            "enter" : [
              { "do" : "spin", "degrees" : 7, "ms" : 300, "wait" : false },
              { "do" : "scale", "size" : 90, "wait" : false },
              { "do" : "tint", "ms" : 300, "wait" : false }, { "do" : "move", "by" : [ 1, 1 ] }
            ]
          }
        },
        "transitions" : [ { "event" : "finished", "to" : "a" } ]
      }),
      "/battles/b/cast", cast);
  g_autoptr(GRand) dice = g_rand_new_with_seed(1);
  Seeker seeker = { rp_playback_get_run(playback), .dice = dice };

  g_print("Jump to a random tick, scene included: %.2f us\n", rp_stopwatch_measure(seek, &seeker));
  rp_scene_clear(&seeker.scene);
}

static void
edit_and_replay(gpointer root)
{
  g_autoptr(RpPlayback) playback =
      rp_test_play(rp_path_replace(root, COMMANDS "/0/round", rp_node_new_int(1)));
  g_auto(RpScene) scene = { 0 };

  rp_run_sample(rp_playback_get_run(playback), 100, &scene);
}

static RpNode *
new_long_battle(int n_commands, const char *move)
{
  g_autoptr(GString) commands = g_string_new("[");

  for (int i = 0; i < n_commands; i++) {
    g_string_append_printf(
        commands, "%s{\"attacker\": \"%c\", \"target\": \"%c\", \"hurt\": %d, \"cmd\": \"%s\"}",
        i > 0 ? "," : "", "ABC"[i % 3], "BAA"[i % 3], 100 + i % 397, move);
  }
  g_string_append_c(commands, ']');
  return rp_test_duel("/characters/soldier/stats/hp", "1000000000", "/sprites/soldier/aliases/run",
                      "\"stand\"", COMMANDS, commands->str, NULL);
}

static void
time_edits(void)
{
  static const char *const moves[] = { "attack", "dash-strike" };

  for (guint i = 0; i < G_N_ELEMENTS(moves); i++) {
    for (int n_commands = 1000; n_commands <= 100000; n_commands *= 10) {
      g_autoptr(RpNode) root = new_long_battle(n_commands, moves[i]);

      g_print("Edit to new scene, %d commands of %s: %.2f ms\n", n_commands, moves[i],
              rp_stopwatch_measure(edit_and_replay, root) / 1000);
    }
  }
}

static void
load(gpointer bytes)
{
  rp_program_free(rp_program_load_own(bytes));
}

static void
time_loading_of(const char *name, RpNode *root)
{
  g_autoptr(RpBuild) build = rp_build_new(root, NULL);
  g_autoptr(GBytes) json = rp_program_write_json(rp_build_get_program(build));
  GBytes *binary = rp_build_get_bytes(build);

  g_print("Load %s: program.json, %" G_GSIZE_FORMAT " kB, %.2f ms; program.bin, %" G_GSIZE_FORMAT
          " kB, %.2f ms\n",
          name, g_bytes_get_size(json) / 1000, rp_stopwatch_measure(load, json) / 1000,
          g_bytes_get_size(binary) / 1000, rp_stopwatch_measure(load, binary) / 1000);
}

/* Each move is a dash strike, and comes with five commands. */
static void
time_loading(void)
{
  g_autofree char *path = rp_test_get_example("raid");
  g_autoptr(RpNode) raid = rp_test_load(path);

  time_loading_of("Raid", raid);
  for (int n_moves = 200; n_moves <= 2000; n_moves *= 10) {
    g_autofree char *name = g_strdup_printf("%d moves and %d commands", n_moves, 5 * n_moves);
    g_autoptr(RpNode) root = new_long_battle(5 * n_moves, "attack");

    for (int i = 0; i < n_moves; i++) {
      g_autofree char *move = g_strdup_printf("/moves/move-%d", i);
      g_autoptr(RpNode) before = root;

      root = rp_path_replace(before, move,
                             rp_node_ref(rp_node_get(rp_built_in_moves_get(), "dash-strike")));
    }
    time_loading_of(name, root);
  }
}

/* One corridor that winds through the whole map, so that the way is as long as it can be. */
static void
time_maze(void)
{
  g_autoptr(GString) rows = g_string_new("[");
  g_autoptr(RpNode) root = NULL;

  for (int row = 0; row < MAZE_SIDE; row++) {
    g_autofree char *marks = g_strnfill(MAZE_SIDE, row % 2 == 0 ? '.' : '#');

    marks[row % 4 == 1 ? MAZE_SIDE - 1 : 0] = '.';
    g_string_append_printf(rows, "\"%s\"%c", marks, row + 1 < MAZE_SIDE ? ',' : ']');
  }
  root = rp_test_duel("/arenas/maze/grid/rows", rows->str, "/battles/b/arena", "\"maze\"",
                      "/battles/b/cast", J({ "A" : { "cell" : [ 0, 0 ] } }), COMMANDS,
                      J([ { "attacker" : "A", "cmd" : "walk", "cell" : [ 0, 254 ] } ]), NULL);
  g_print("Edit to new scene, a walk through a 256 by 256 maze: %.2f ms\n",
          rp_stopwatch_measure(edit_and_replay, root) / 1000);
}

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  g_test_add_func("/engine/duels", time_duels);
  g_test_add_func("/engine/seeking", time_seeking);
  g_test_add_func("/engine/edits", time_edits);
  g_test_add_func("/engine/loading", time_loading);
  g_test_add_func("/engine/maze", time_maze);
  return g_test_run();
}
