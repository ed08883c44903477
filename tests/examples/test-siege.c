/* Siege shows every rule that its description names, and rewards a player who thinks. */

#include "analysis/playback.h"
#include "support/fixtures.h"

#define N_SEEDS 40

/* Plays one turn of the heroes. */
typedef void (*Player)(RpRun *run);

static RpNode *
load(void)
{
  g_autofree char *path = rp_test_get_example("siege");

  return rp_test_load(path);
}

static void
test_tells_its_story(void)
{
  static const struct {
    RpEventKind kind;
    const char *name;
  } story[] = {
    { RP_EVENT_COMMAND, "opening" },  { RP_EVENT_COMMAND, "riposte" },
    { RP_EVENT_COMMAND, "starfall" }, { RP_EVENT_COMMAND, "fester" },
    { RP_EVENT_SKIPPED, "stun" },     { RP_EVENT_WAVE, NULL },
    { RP_EVENT_ABSORBED, "shield" },  { RP_EVENT_COMMAND, "night-tide" },
    { RP_EVENT_COMMAND, "unbind" },   { RP_EVENT_COMMAND, "cinderstorm" },
    { RP_EVENT_COMMAND, "downfall" }, { RP_EVENT_END, "left" },
  };
  g_autoptr(RpNode) root = load();
  g_autoptr(RpPlayback) playback = rp_playback_new(root, NULL, NULL);
  const RpRun *run = rp_playback_get_run(playback);
  gsize told = 0;

  for (int i = 0; i < rp_run_count_events(run) && told < G_N_ELEMENTS(story); i++) {
    const RpEvent *event = rp_run_get_event(run, i);

    if (event->kind == story[told].kind && g_strcmp0(event->name, story[told].name) == 0)
      told++;
  }
  g_assert_cmpuint(told, ==, G_N_ELEMENTS(story));
}

/* How many of N_SEEDS fights the heroes win; by their own rules if @player is NULL. */
static int
count_wins(Player player)
{
  g_autoptr(RpNode) root = load();
  g_autoptr(RpBuild) build = rp_build_new(root, NULL);
  int wins = 0;

  for (int seed = 1; seed <= N_SEEDS; seed++) {
    RpRunOptions options = { .has_seed = true, .seed = seed };
    g_autoptr(RpRun) run = rp_run_new(rp_build_get_program(build), &options);

    rp_run_control(run, RP_SIDE_LEFT, player != NULL);
    rp_run_close(run);
    for (rp_run_advance(run, RP_FOREVER); player != NULL && rp_run_get_chooser(run) != RP_NONE;
         rp_run_advance(run, RP_FOREVER))
      player(run);
    wins += rp_run_get_outcome(run) == RP_OUTCOME_LEFT;
  }
  g_test_message("The heroes win %d of %d", wins, N_SEEDS);
  return wins;
}

static RpActorView
find_weakest(const RpRun *run, RpSide side)
{
  RpActorView weakest = { .hp = G_MAXINT64 };
  RpActorView actor;

  for (int i = 0; rp_run_view_actor(run, i, RP_FOREVER, &actor); i++) {
    if (actor.side == side && actor.alive && actor.present && actor.hp < weakest.hp)
      weakest = actor;
  }
  return weakest;
}

/* Uses an ultimate as soon as it is ready. Otherwise it helps a friend in need, or finishes off the
 * weakest foe. */
static void
play_sensibly(RpRun *run)
{
  RpActorView foe = find_weakest(run, RP_SIDE_RIGHT);
  RpActorView friend = find_weakest(run, RP_SIDE_LEFT);
  RpOptionView option;

  rp_run_view_option(run, 0, &option);
  if (rp_run_choose(run, option.move, NULL) == RP_OK)
    return;
  for (int i = 1; rp_run_view_option(run, i, &option); i++) {
    gboolean helps = option.hits_all || friend.hp * 3 < friend.max_hp * 2;

    if (rp_run_choose(run, option.move, foe.name) == RP_OK ||
        (helps && rp_run_choose(run, option.move, friend.name) == RP_OK))
      return;
  }
  g_assert_not_reached();
}

static void
only_attack(RpRun *run)
{
  RpOptionView option;
  int n_options = 0;

  while (rp_run_view_option(run, n_options, &option))
    n_options++;
  /* Each hero's plain attack comes last, before passing. */
  rp_run_view_option(run, n_options - 2, &option);
  g_assert_cmpint(rp_run_choose(run, option.move, NULL), ==, RP_OK);
}

static void
test_the_heroes_usually_win(void)
{
  int wins = count_wins(NULL);

  g_assert_cmpint(wins, >, N_SEEDS * 2 / 3);
  g_assert_cmpint(wins, <, N_SEEDS);
}

static void
test_choices_decide_it(void)
{
  g_assert_cmpint(count_wins(play_sensibly), >, N_SEEDS * 2 / 3);
  g_assert_cmpint(count_wins(only_attack), <, N_SEEDS / 3);
}

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  g_test_add_func("/siege/tells-its-story", test_tells_its_story);
  g_test_add_func("/siege/the-heroes-usually-win", test_the_heroes_usually_win);
  g_test_add_func("/siege/choices-decide-it", test_choices_decide_it);
  return g_test_run();
}
