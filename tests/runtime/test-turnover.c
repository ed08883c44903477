/* Joining, leaving and the declared end as commands, and a fight that never ends. */
#include <string.h>

#include "analysis/balance/balance.h"
#include "battles.h"
#include "runtime/state/queue.h"
#include "runtime/state/run.h"

#define N_WAVES 10000

typedef struct {
  RpBuild *build;
  RpRun *run;
  RpMessage message;
} Game;

static Game
start_game(void)
{
  g_autoptr(RpNode) root = rp_test_duel(NULL);
  Game game = { rp_build_new(root, NULL) };

  game.run = rp_run_new(rp_build_get_program(game.build), NULL);
  return game;
}

static void
clear_game(Game *game)
{
  rp_run_free(game->run);
  rp_build_free(game->build);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Game, clear_game)

static RpError
push(Game *game, const char *json)
{
  return rp_run_push_json(game->run, json, strlen(json), &game->message);
}

static void
assert_refusal(Game *game, const char *json, RpError error, const char *message)
{
  g_assert_cmpint(push(game, json), ==, error);
  g_assert_cmpstr(game->message.text, ==, message);
}

static void
test_joins_and_leaves_wait_their_turn(void)
{
  g_autoptr(RpPlayback) playback = rp_test_play_duel(
      COMMANDS, J([
        { "attacker" : "A", "target" : "B", "hurt" : 1000 }, { "attacker" : "B", "cmd" : "leave" },
        {
          "attacker" : "G",
          "cmd" : "join",
          "as" : { "character" : "soldier", "side" : "right", "stats" : { "hp" : 50 } }
        },
        { "attacker" : "A", "target" : "G", "hurt" : 20 }, { "attacker" : "B", "cmd" : "join" },
        { "attacker" : "H", "as" : {}, "target" : "B", "hurt" : 1 },
        { "cmd" : "end", "winner" : "right" }
      ]));

  rp_assert_log(playback, "summon leave damage fault",
                "20 damage B 1000 0; 80 leave B; 80 summon G; 127 damage G 20 30; 142 summon B; "
                "169 summon H; 187 damage B 1 999");
  g_assert_cmpuint(rp_playback_get_problems(playback)->len, ==, 0);
  g_assert_cmpint(rp_run_get_outcome(rp_playback_get_run(playback)), ==, RP_OUTCOME_RIGHT);
  g_assert_false(rp_test_view(playback, 3, 79).present);
  g_assert_cmpint(rp_test_view(playback, 4, 200).home_x, ==, 500);
}

static void
test_a_newcomer_takes_a_name_or_a_slot(void)
{
  g_autoptr(RpPlayback) playback = rp_test_play_duel(
      "/battles/b/cast", J({
        "A" : {},
        "B" : { "side" : "right" },
        "C" : { "side" : "right" },
        "D" : { "side" : "right" }
      }),
      COMMANDS, J([
        { "target" : [ "B", "C", "D" ], "hurt" : 100 }, { "attacker" : "B", "cmd" : "leave" },
        { "attacker" : "C", "cmd" : "join" },
        { "attacker" : "E", "cmd" : "join", "as" : { "side" : "right" } },
        { "attacker" : "F", "cmd" : "join", "as" : { "side" : "right", "slot" : 3 } },
        { "attacker" : "A", "target" : "D", "heal" : 5, "cmd" : "revive" }
      ]));
  static const int heirs[] = { [1] = 5, [2] = 4, [3] = 6 };

  for (int actor = 1; actor <= 3; actor++) {
    g_assert_false(rp_test_view(playback, actor, 999).present);
    g_assert_true(rp_test_view(playback, heirs[actor], 999).alive);
    g_assert_cmpint(rp_test_view(playback, heirs[actor], 999).y, ==,
                    rp_test_view(playback, actor, 0).y);
  }
  rp_assert_problem(playback, "unknown-reference", COMMANDS "/5");
}

static void
test_a_projects_own_move_keeps_its_name(void)
{
  g_autoptr(RpPlayback) playback = rp_test_play_duel(
      "/moves/leave/steps", J([ { "do" : "leave" } ]), "/characters/soldier/moves",
      J({ "join" : "enter" }), COMMANDS,
      J([ { "attacker" : "B", "cmd" : "leave" }, { "attacker" : "B", "cmd" : "join" } ]));

  rp_assert_log(playback, "summon leave fault", "0 leave B; 0 summon B");
  g_assert_cmpint(rp_run_count_actors(rp_playback_get_run(playback)), ==, 3);
}

static void
test_slips_are_problems_at_their_field(void)
{
  g_autoptr(RpPlayback) playback = rp_test_play_duel(
      COMMANDS, J([
        { "attacker" : "B", "cmd" : "leave" }, { "attacker" : "A", "target" : "B" },
        { "attacker" : "Z", "cmd" : "join" }, { "cmd" : "leave" },
        { "attacker" : "Y", "as" : { "character" : "ghost" } }
      ]));

  rp_assert_problem(playback, "unknown-reference", COMMANDS "/1/target");
  rp_assert_problem(playback, "unknown-reference", COMMANDS "/2/attacker");
  rp_assert_problem(playback, "bad-value", COMMANDS "/3/attacker");
  rp_assert_problem(playback, "unknown-reference", COMMANDS "/4/as/character");
}

static void
test_refusals_name_what_is_at_fault(void)
{
  g_auto(Game) game = start_game();

  assert_refusal(&game, J({ "cmd" : "end", "winner" : "blue" }), RP_ERROR_MALFORMED,
                 "/winner: \"blue\" is not \"left\", \"right\" or \"draw\"");
  assert_refusal(&game, J({ "attacker" : 7, "as" : { "side" : 2 } }), RP_ERROR_MALFORMED,
                 "/as/side: 2 is neither \"left\" nor \"right\"");
  assert_refusal(&game, J({ "cmd" : "leave", "target" : "B" }), RP_ERROR_UNKNOWN,
                 "\"leave\" needs an \"attacker\"");
  assert_refusal(&game, J({ "cmd" : "join", "attacker" : 7 }), RP_ERROR_UNKNOWN,
                 "there is no actor called \"7\", and no \"as\" says what it joins as");
  assert_refusal(&game, J([ { "cmd" : "leave", "attacker" : "B" }, { "target" : "B" } ]),
                 RP_ERROR_UNKNOWN, "/1: there is no actor called \"B\"");
  while (push(&game, J({ "cmd" : "join", "attacker" : "C" })) == RP_OK)
    continue;
  g_assert_cmpint(rp_run_count_actors(game.run), ==, RP_MAX_ACTORS);
  rp_assert_contains(game.message.text, "there is no room for \"C\"");
}

static void
test_a_command_is_done_once_all_of_it_has_shown(void)
{
  g_auto(Game) game = start_game();
  g_autoptr(GString) heard = g_string_new(NULL);
  const RpEvent *event;

  g_assert_true(rp_run_is_idle(game.run));
  push(&game, J([
    { "attacker" : "A", "target" : "B", "hurt" : 1000, "cmd" : 9001 }, { "attacker" : "B" }
  ]));
  for (int tick = 0; !rp_run_is_idle(game.run); tick++) {
    g_assert_cmpint(rp_run_count_pending(game.run), ==, 2);
    g_assert_cmpint(rp_run_join(game.run, &(RpCastEntry){ "A" }), ==, RP_ERROR_TAKEN);
    rp_run_advance(game.run, tick);
  }
  while ((event = rp_run_next_event(game.run, RP_FOREVER)) != NULL)
    g_string_append_printf(heard, "%d %s %d; ", event->tick, rp_event_kind_get_name(event->kind),
                           event->command);
  g_assert_cmpstr(
      heard->str, ==,
      "0 fault 0; 0 command 0; 20 damage 0; 20 death 0; 35 done 0; 35 fault 1; 35 done 1; ");
  g_assert_cmpint(rp_run_join(game.run, &(RpCastEntry){ "B" }), ==, RP_OK);
  g_assert_cmpint(rp_run_find_actor(game.run, "B"), ==, 3);
}

static void
test_an_event_passes_over_one_that_has_left(void)
{
  g_auto(Game) game = start_game();
  const RpArray *sendings = &game.run->queue.sendings;

  push(&game, J([ { "attacker" : "B", "cmd" : "leave" } ]));
  rp_run_advance(game.run, 100);
  push(&game, J([ { "attacker" : "B", "cmd" : "join" } ]));
  g_assert_cmpint(rp_run_find_actor(game.run, "B"), ==, 1);
  g_assert_cmpint(rp_run_send(game.run, "B", "cheer", 200), ==, RP_OK);
  g_assert_cmpint(RP_AT(sendings, RpSending, 0)->actor->index, ==,
                  rp_run_count_actors(game.run) - 1);
}

static void
test_statistics_count_those_who_join(void)
{
  g_autoptr(RpNode) root =
      rp_test_duel("/battles/b/auto", "{}", COMMANDS, J([
                     { "attacker" : "A", "cmd" : "leave" },
                     { "attacker" : "G", "cmd" : "join", "as" : { "stats" : { "atk" : 1000 } } }
                   ]),
                   NULL);
  g_autoptr(RpBuild) build = rp_build_new(root, NULL);
  g_autoptr(RpTally) tally =
      rp_balance_play(build, &(RpBalanceOptions){ "b", .n_runs = 5, .n_jobs = 1 }, NULL);
  const RpActorTally *guest = tally->actors->pdata[3];

  g_assert_cmpuint(tally->actors->len, ==, 4);
  g_assert_cmpstr(guest->name, ==, "G");
  g_assert_cmpint(guest->figures[RP_FIGURE_DEALT].count, ==, 5 * 2000);
}

static void
play_wave(Game *game, int wave)
{
  g_autofree char *name = g_strdup_printf("goblin %d", wave);
  const RpCastEntry entry = { .character = "soldier", RP_SIDE_RIGHT, .wave = wave };
  const RpResult kill = { name, { RP_HIT_HURT, .amount = 1000 } };

  g_assert_cmpint(rp_run_push(game->run, &(RpCommand){ name, "join", .entry = &entry }), ==, RP_OK);
  rp_run_push(game->run, &(RpCommand){ "A", NULL, &kill, 1 });
  rp_run_push(game->run, &(RpCommand){ name, "leave" });
  rp_run_advance(game->run, RP_FOREVER);
  rp_run_forget(game->run, rp_run_get_playhead(game->run));
}

/* All that a run allocates comes out of its budget, and a wave's work grows only with its lists. */
static void
test_endless_waves_leave_memory_flat(void)
{
  g_auto(Game) game = start_game();
  gsize left = 0;
  gsize saved = 0;

  for (int wave = 1; wave <= N_WAVES; wave++) {
    play_wave(&game, wave);
    if (wave == 100) {
      left = game.run->budget.left;
      saved = rp_run_save(game.run, NULL, 0);
    }
  }
  g_test_message("%zu bytes, then %zu; saved in %zu, then %zu", RP_MAX_RUN_BYTES - left,
                 RP_MAX_RUN_BYTES - game.run->budget.left, saved, rp_run_save(game.run, NULL, 0));
  g_assert_cmpint(rp_run_count_actors(game.run), ==, 3 + N_WAVES);
  g_assert_cmpint(game.run->actors.end, <=, 5);
  g_assert_cmpuint(game.run->budget.left, >, left - 100);
  /* Larger ticks and indices take more digits. */
  g_assert_cmpuint(rp_run_save(game.run, NULL, 0), <, saved * 5 / 4);
}

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  g_test_add_func("/turnover/joins-and-leaves-wait-their-turn",
                  test_joins_and_leaves_wait_their_turn);
  g_test_add_func("/turnover/a-newcomer-takes-a-name-or-a-slot",
                  test_a_newcomer_takes_a_name_or_a_slot);
  g_test_add_func("/turnover/a-projects-own-move-keeps-its-name",
                  test_a_projects_own_move_keeps_its_name);
  g_test_add_func("/turnover/slips-are-problems-at-their-field",
                  test_slips_are_problems_at_their_field);
  g_test_add_func("/turnover/refusals-name-what-is-at-fault", test_refusals_name_what_is_at_fault);
  g_test_add_func("/turnover/a-command-is-done-once-all-of-it-has-shown",
                  test_a_command_is_done_once_all_of_it_has_shown);
  g_test_add_func("/turnover/an-event-passes-over-one-that-has-left",
                  test_an_event_passes_over_one_that_has_left);
  g_test_add_func("/turnover/statistics-count-those-who-join",
                  test_statistics_count_those_who_join);
  g_test_add_func("/turnover/endless-waves-leave-memory-flat",
                  test_endless_waves_leave_memory_flat);
  return g_test_run();
}
