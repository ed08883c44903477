/* What a game spends on a frame before its painter starts: sampling a tick, and its draw list. */
#include "benchmarks/stopwatch.h"
#include "runtime/battles.h"

#define PAGE_SIDE 2048

typedef struct {
  RpRun *run;
  RpScene scene;
  RpDrawList *list;
  int tick, n_ticks;
} Game;

static void
place_picture(RpPicture *picture, gpointer user_data)
{
  picture->page = picture->kind == RP_PICTURE_ART ? "art.png" : "skin.png";
  picture->page_width = picture->page_height = PAGE_SIDE;
  picture->width = picture->height = 28 * picture->density / 100;
}

static void
place_skin(RpPicture *pictures, const char *const *owners, guint n_pictures, gpointer user_data)
{
  for (guint i = 0; i < n_pictures; i++)
    place_picture(&pictures[i], user_data);
}

/* All are in view, and every second one strikes its neighbor at once. */
static RpNode *
new_brawl(int n_actors, gboolean has_art)
{
  g_autoptr(GString) cast = g_string_new("{");
  g_autoptr(GString) commands = g_string_new("[");

  for (int i = 0; i < n_actors; i++) {
    g_string_append_printf(cast,
                           "\"%d\":{\"character\":\"soldier\",\"side\":\"%s\",\"at\":[%d,%d]}%c", i,
                           i % 2 == 0 ? "left" : "right", 40 + i * 173 % 880, 160 + i * 59 % 360,
                           i + 1 < n_actors ? ',' : '}');
    if (i % 2 == 1)
      g_string_append_printf(
          commands, "{\"attacker\":\"%d\",\"target\":\"%d\",\"hurt\":310,\"together\":true}%c",
          i - 1, i, i + 1 < n_actors ? ',' : ']');
  }
  return rp_test_duel("/battles/b/cast", cast->str, COMMANDS, commands->str,
                      "/characters/soldier/sprite", has_art ? "\"soldier\"" : NULL, NULL);
}

/* All are in view, from their burst to the end of their two seconds. */
static RpNode *
new_swarm(int n_particles, int push)
{
  g_autofree char *emitter =
      g_strdup_printf("{\"burst\":%d,\"life\":2000,\"speed\":60,\"angle_variance\":180,\"spin\":90,"
                      "\"gravity\":[0,20],\"radial\":%d,\"tangential\":%d}",
                      n_particles, -push, push);

  return rp_test_duel("/emitters/swarm", emitter, "/moves/attack/steps",
                      J([ { "do" : "effect", "emitter" : "swarm", "at" : "stage", "ms" : 0 } ]),
                      COMMANDS, J([ { "attacker" : "A" } ]), NULL);
}

static void
sample(gpointer data)
{
  Game *game = data;

  rp_run_sample(game->run, game->tick++ % game->n_ticks, &game->scene);
}

static void
sample_and_draw(gpointer data)
{
  Game *game = data;

  sample(game);
  rp_draw_list_fill(game->list, rp_run_get_program(game->run), &game->scene, NULL);
}

static void
time_battle(int count, const char *things, RpNode *project)
{
  g_autoptr(RpNode) root = project;
  g_autoptr(RpBuild) build = rp_build_new(
      root, &(RpBuildOptions){ .place_picture = place_picture, .place_skin = place_skin });
  g_autoptr(RpRun) run = rp_run_new(rp_build_get_program(build), NULL);
  g_autoptr(RpDrawList) list = rp_draw_list_new();
  Game game = { run, .list = list };
  double sampling;

  rp_run_play_stored(run);
  game.n_ticks = rp_run_get_duration(run);
  sampling = rp_stopwatch_measure(sample, &game);
  g_print("%d %s: %.1f µs for the scene, %.1f µs with its draw list\n", count, things, sampling,
          rp_stopwatch_measure(sample_and_draw, &game));
  rp_scene_clear(&game.scene);
}

static void
time_frames(void)
{
  for (int n_actors = 10; n_actors <= 1000; n_actors *= 10) {
    time_battle(n_actors, "sprites", new_brawl(n_actors, TRUE));
    time_battle(n_actors, "stand-ins", new_brawl(n_actors, FALSE));
  }
  for (int count = 100; count <= 1000; count *= 10) {
    time_battle(count, "particles", new_swarm(count, 0));
    time_battle(count, "steered particles", new_swarm(count, 50));
  }
}

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  g_test_add_func("/drawing/frames", time_frames);
  return g_test_run();
}
