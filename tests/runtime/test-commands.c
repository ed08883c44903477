/* Commands: their order, their results, and when those land. */
#include "battles.h"

/* Three blows, 100 ms apart, of which the last has half of the shares. */
#define FLURRY                                                                           \
  "/moves/flurry/steps", J([                                                             \
    { "do" : "play", "clip" : "attack", "wait" : false }, { "do" : "wait", "ms" : 100 }, \
    { "do" : "damage" }, { "do" : "wait", "ms" : 100 }, { "do" : "damage" },             \
    { "do" : "wait", "ms" : 100 }, { "do" : "damage", "share" : 2 }                      \
  ])
#define WITHOUT_C "/battles/b/cast/C", NULL

typedef struct {
  const char *name;
  const char *commands;
  const char *probe;
  const char *log;
  const char *problem;
} Case;

/* clang-format off */
static const Case cases[] = {
  { "a-group-reacts-together-and-moves-on-once",
    J([{"attacker": "A", "target": ["B", "C"], "hurt": 100}, {"attacker": "C", "target": "A", "hurt": 7}]),
    .log = "20 damage B 100 900; 20 damage C 100 900; 55 damage A 7 993" },
  { "shares-add-up-exactly",
    J([{"attacker": "A", "target": "B", "hurt": 101, "cmd": "flurry"}]),
    .log = "6 damage B 25 975; 12 damage B 26 949; 18 damage B 50 899" },
  { "amounts-have-64-bits-and-death-waits-for-the-last-hit",
    J([{"attacker": "A", "target": "B", "hurt": 9000000000000000001, "cmd": "flurry"}]),
    .log = "6 damage B 2250000000000000000 0; 12 damage B 2250000000000000001 0; 18 damage B 4500000000000000000 0; 18 death B" },
  { "the-next-waits-for-a-step-that-overlaps",
    J([{"attacker": "A", "target": "B", "miss": true, "cmd": "flurry"}, {"attacker": "A", "target": "B", "hurt": 1}]),
    .log = "6 miss B; 12 miss B; 18 miss B; 40 damage B 1 999" },
  { "healing-stops-at-the-maximum",
    J([{"attacker": "A", "target": "B", "hurt": 40}, {"attacker": "C", "results": [{"target": "B", "heal": 900}]}]),
    .log = "20 damage B 40 960; 55 heal B 900 1000" },
  { "each-hit-takes-a-step-and-the-last-takes-the-rest",
    J([{"attacker": "A", "cmd": "flurry", "results": [{"target": "B", "hits": [{"hurt": 1}, {"miss": true}, {"hurt": 3}, {"heal": 2}]}]}]),
    .log = "6 damage B 1 999; 12 miss B; 18 damage B 3 996; 18 heal B 2 998" },
  { "what-a-skipped-step-leaves-lands-at-the-end",
    J([{"attacker": "A", "target": "B", "hurt": 1000, "cmd": "probe"}]),
    J([{"do": "damage"}, {"do": "damage", "when": "cmd.crit"}, {"do": "wait", "ms": 500}]),
    "0 damage B 500 500; 30 damage B 500 0; 30 death B" },
  { "stolen-life-does-not-make-the-attacker-a-target",
    J([{"attacker": "B", "target": "A", "hurt": 50}, {"attacker": "A", "cmd": "probe", "results": [{"target": "B", "hurt": 9}, {"target": "A", "heal": 4}]}]),
    J([{"do": "damage"}, {"do": "notify", "who": "target", "name": "hit"}, {"do": "wait", "ms": 100}]),
    "20 damage A 50 950; 35 damage B 9 991; 35 notify B hit; 41 heal A 4 954" },
  { "health-after-stands-in-for-the-amount",
    J([{"attacker": "A", "target": "B", "hp": 600, "cmd": "flurry"}]),
    .log = "6 damage B 100 900; 12 damage B 100 800; 18 damage B 200 600" },
  { "stated-health-wins",
    J([{"attacker": "A", "target": "B", "hurt": 2000, "hp": 5}]),
    .log = "20 damage B 2000 5", .problem = "wrong-health" },
  { "one-actor-may-have-several-results",
    J([{"attacker": "A", "results": [{"target": "B", "hurt": 1}, {"target": "C", "hurt": 2}, {"target": "B", "hurt": 3}]}]),
    .log = "20 damage B 1 999; 20 damage B 3 996; 20 damage C 2 998" },
  { "poison-has-no-attacker",
    J([{"target": "B", "hurt": 5}, {"target": "B", "hurt": -3}]),
    .log = "0 damage B 5 995; 15 heal B 3 998" },
  { "together-starts-with-the-one-before",
    J([{"attacker": "A", "target": "B", "hurt": 1}, {"attacker": "C", "target": "A", "hurt": 4, "cmd": "probe", "together": true}, {"target": "C", "hurt": 2}]),
    J([{"do": "damage"}, {"do": "wait", "ms": 1000}]),
    "0 damage A 4 996; 20 damage B 1 999; 60 damage C 2 998" },
  { "statuses-and-changes-land-with-the-last-hit",
    J([{"attacker": "A", "target": "B", "miss": true, "cmd": "flurry", "status": "poison", "cure": ["sleep"], "changes": {"atk": -2}}]),
    .log = "6 miss B; 12 miss B; 18 miss B; 18 stat B atk=-2; 18 status B poison=1" },
  { "a-dead-attacker-is-skipped",
    J([{"attacker": "A", "target": "B", "hurt": 1000}, {"attacker": "B", "target": "A", "hurt": 1}]),
    .log = "20 damage B 1000 0; 20 death B", .problem = "dead-actor" },
  { "a-dead-target-is-left-out",
    J([{"target": "B", "hurt": 1000}, {"target": ["B", "C"], "hurt": 1}, {"target": "B", "hurt": 1}]),
    .log = "0 damage B 1000 0; 0 death B; 15 damage C 1 999", .problem = "dead-actor" },
  { "a-revival-takes-the-commands-healing",
    J([{"target": "B", "hurt": 1000}, {"attacker": "C", "target": "B", "heal": 70, "cmd": "probe"}, {"target": "B", "hurt": 1}]),
    J([{"do": "revive", "who": "target"}]),
    "0 damage B 1000 0; 0 death B; 15 revive B; 15 damage B 1 69" },
  { "a-result-that-never-lands-is-an-error",
    J([{"attacker": "A", "target": "B", "hurt": 5, "cmd": "probe"}]),
    J([{"do": "play"}]),
    "20 damage B 5 995", "no-impact" },
  { "damage-lands-on-the-marker",
    J([{"attacker": "A", "target": "B", "hurt": 5, "cmd": "probe"}]),
    J([{"do": "play", "clip": "combo", "wait": false}, {"do": "wait-marker"}, {"do": "damage"}, {"do": "wait-marker"}, {"do": "notify", "name": "end"}]),
    "10 damage B 5 995; 30 notify A end" },
  { "conditions-ask-about-each-target",
    J([{"attacker": "A", "cmd": "probe", "Element": "fire", "results": [{"target": "B", "hurt": 1000, "crit": true}, {"target": "C", "miss": true}]}]),
    J([{"do": "notify", "who": "target", "name": "kill", "when": "cmd.kill && cmd.crit"},
       {"do": "notify", "who": "target", "name": "miss", "when": "cmd.miss"},
       {"do": "notify", "name": "all missed", "when": "cmd.miss"},
       {"do": "notify", "name": "fire", "when": "cmd.element == 'fire' && cmd.targets == 2 && cmd.absent == 0"},
       {"do": "damage"}]),
    "0 notify B kill; 0 notify C miss; 0 notify A fire; 0 damage B 1000 0; 0 miss C; 0 death B" },
  { "called-moves-share-the-result",
    J([{"attacker": "A", "target": ["B", "C"], "hurt": 8, "cmd": "probe"}]),
    J([{"do": "call", "move": "attack", "times": 2, "each": true}]),
    "20 damage B 4 996; 55 damage B 4 992; 90 damage C 4 996; 125 damage C 4 992" },
  { "death-by-amounts-waits-for-the-last-too",
    J([{"attacker": "A", "target": "B", "cmd": "probe"}]),
    J([{"do": "damage", "amount": 1000}, {"do": "wait", "ms": 100}, {"do": "damage", "amount": 1}, {"do": "wait", "ms": 100}]),
    "0 damage B 1000 0; 6 damage B 1 0; 6 death B" },
  { "a-hit-stop-delays-all-that-follows",
    J([{"attacker": "A", "target": "B", "hurt": 2, "cmd": "probe"}]),
    J([{"do": "damage"}, {"do": "hit-stop", "ms": 100}, {"do": "wait", "ms": 50}, {"do": "damage"}]),
    "0 damage B 1 999; 9 damage B 1 998" },
  { "a-move-that-calls-itself-is-an-endless-loop",
    J([{"attacker": "A", "cmd": "probe"}]),
    J([{"do": "call", "move": "probe"}]),
    "", "endless-loop" },
};
/* clang-format on */

static void
test_case(gconstpointer data)
{
  const Case *row = data;
  g_autoptr(RpPlayback) playback = rp_test_play_duel(FLURRY, COMMANDS, row->commands, PROBE,
                                                     row->probe != NULL ? row->probe : "[]");
  const GPtrArray *problems = rp_playback_get_problems(playback);

  rp_assert_log(playback, "damage heal miss death revive notify stat status", row->log);
  if (row->problem != NULL)
    rp_assert_problem(playback, row->problem, NULL);
  else
    g_assert_cmpuint(rp_problems_count(problems, RP_SEVERITY_ERROR), ==, 0);
}

static RpPlayback *
play_tutorial(const char *last)
{
  g_autofree char *commands = g_strdup_printf("[%s, %s]",
                                              J({ "attacker" : "A", "target" : "B", "hurt" : 310 },
                                                { "attacker" : "B", "target" : "A", "hurt" : 90 },
                                                { "attacker" : "A", "target" : "B", "hurt" : 370 }),
                                              last);

  return rp_test_play_duel(WITHOUT_C, COMMANDS, commands);
}

static void
test_the_tutorial_list_is_undecided(void)
{
  g_autoptr(RpPlayback) playback =
      play_tutorial(J({ "attacker" : "B", "target" : "A", "hurt" : 360 }));

  rp_assert_log(
      playback, "damage",
      "20 damage B 310 690; 55 damage A 90 910; 90 damage B 370 320; 125 damage A 360 550");
  g_assert_cmpint(rp_run_get_outcome(rp_playback_get_run(playback)), ==, RP_OUTCOME_UNDECIDED);
  g_assert_cmpint(rp_run_get_ticks(rp_playback_get_run(playback)), ==, 140);
  rp_assert_problem(playback, "undecided", "/battles/b");
}

static void
test_the_corrected_list_kills_b(void)
{
  g_autoptr(RpPlayback) playback =
      play_tutorial(J({ "attacker" : "A", "target" : "B", "hurt" : 360 }));

  g_assert_cmpint(rp_run_get_outcome(rp_playback_get_run(playback)), ==, RP_OUTCOME_LEFT);
  g_assert_cmpint(rp_test_view(playback, A, 140).hp, ==, 910);
  g_assert_cmpint(rp_test_view(playback, B, 124).hp, ==, 320);
  g_assert_cmpint(rp_test_view(playback, B, 125).hp, ==, 0);
  g_assert_cmpstr(rp_test_view(playback, B, 139).clip, ==, "defense");
  g_assert_cmpstr(rp_test_view(playback, B, 140).clip, ==, "dead");
  g_assert_cmpint(rp_test_find_item(playback, 160, RP_ITEM_RESULT, RP_NONE).value, ==,
                  RP_OUTCOME_LEFT);
  rp_test_assert_no_problems(rp_playback_get_problems(playback));
}

static void
test_a_declared_winner_shows_though_all_began_off_stage(void)
{
  g_autoptr(RpPlayback) playback = rp_test_play_duel(
      "/battles/b/cast",
      J({ "A" : { "reserve" : true }, "B" : { "side" : "right", "reserve" : true } }), COMMANDS,
      J([ { "cmd" : "end", "winner" : "right" } ]));

  g_assert_cmpint(rp_test_find_item(playback, 30, RP_ITEM_RESULT, RP_NONE).value, ==,
                  RP_OUTCOME_RIGHT);
}

static void
test_a_command_knows_its_time_and_the_health_it_leaves(void)
{
  g_autoptr(RpPlayback) playback =
      play_tutorial(J({ "attacker" : "A", "target" : "B", "hurt" : 1, "round" : 4 }));
  const RpRun *run = rp_playback_get_run(playback);
  RpCommandView view;
  gint64 hp;

  g_assert_true(rp_run_view_command(run, 3, &view));
  g_assert_true(view.start == 105 && view.end == 140 && view.round == 4 && view.attacker == A);
  g_assert_cmpint(rp_run_view_result(run, 2, 0, &hp), ==, B);
  g_assert_cmpint(hp, ==, 320);
  g_assert_cmpint(rp_run_find_command(run, 69), ==, 1);
  g_assert_cmpint(rp_run_find_command(run, 70), ==, 2);
}

static void
test_own_moves_come_before_ids_and_names(void)
{
  g_autoptr(RpPlayback) playback =
      rp_test_play_duel(FLURRY, "/moves/probe/id", "\"8\"", "/characters/soldier/moves",
                        J({ "7" : "flurry", "probe" : "attack" }), "/battles/b/cast/1001",
                        J({ "character" : "soldier", "stats" : { "hp" : 90 } }), COMMANDS, J([
                          { "attacker" : 1001, "cmd" : 7 }, { "attacker" : "1001", "cmd" : 8 },
                          { "attacker" : "A", "cmd" : "probe" }
                        ]));

  rp_assert_log(playback, "command",
                "0 command 1001 flurry; 20 command 1001 probe; 20 command A attack");
  g_assert_cmpint(rp_test_view(playback, 3, 0).max_hp, ==, 90);
}

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *path = g_strconcat("/commands/", cases[i].name, NULL);

    g_test_add_data_func(path, &cases[i], test_case);
  }
  g_test_add_func("/commands/the-tutorial-list-is-undecided", test_the_tutorial_list_is_undecided);
  g_test_add_func("/commands/the-corrected-list-kills-b", test_the_corrected_list_kills_b);
  g_test_add_func("/commands/a-command-knows-its-time-and-the-health-it-leaves",
                  test_a_command_knows_its_time_and_the_health_it_leaves);
  g_test_add_func("/commands/own-moves-come-before-ids-and-names",
                  test_own_moves_come_before_ids_and_names);
  g_test_add_func("/commands/a-declared-winner-shows-though-all-began-off-stage",
                  test_a_declared_winner_shows_though_all_began_off_stage);
  return g_test_run();
}
