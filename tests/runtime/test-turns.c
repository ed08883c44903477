/* The rules of automatic turns, one by one: costs, priorities, order, waves, ends and choices. */
#include "analysis/checks/check.h"
#include "analysis/stories/turn-story.h"
#include "battles.h"

#define TURNS "/battles/b/auto"
#define RULES "/characters/hero/rules"
#define CAST "/battles/b/cast"
#define HIT J([ { "do" : "damage" }, { "do" : "wait", "ms" : 100 } ])

/* A is the hero, and acts first. B and C only pass. Each move takes 6 ticks. */
#define FIGHT(...)                                                                                 \
  rp_test_duel("/characters/hero", J({ "stats" : { "hp" : 1000, "speed" : 9, "mana" : 25 } }),     \
               CAST "/A/character", "\"hero\"", "/characters/soldier/rules",                       \
               J([ { "move" : "pass", "pick" : "self", "weight" : 0 } ]), "/moves/jab/steps", HIT, \
               "/moves/jab/amount", "1", "/moves/blast/steps", HIT, "/moves/blast/amount", "50",   \
               TURNS, J({ "rounds" : 3 }), __VA_ARGS__, NULL)
#define PLAY(...) rp_test_play(FIGHT(__VA_ARGS__))
#define BLAST_OR_JAB J([ { "move" : "jab" }, { "move" : "blast", "priority" : 1 } ])

static void
assert_commands(const RpPlayback *playback, const char *expected)
{
  const RpRun *run = rp_playback_get_run(playback);
  g_autoptr(GString) text = g_string_new(NULL);
  RpCommandView view;

  for (int i = 0; rp_run_view_command(run, i, &view); i++)
    g_string_append_printf(text, "%s%s%s%s", i > 0 ? " " : "",
                           view.attacker != RP_NONE ? rp_run_get_actor_name(run, view.attacker)
                                                    : "",
                           view.by_hand ? "!" : ":", view.move);
  g_assert_cmpstr(text->str, ==, expected);
}

static RpOutcome
get_outcome(const RpPlayback *playback)
{
  return rp_run_get_outcome(rp_playback_get_run(playback));
}

static void
test_a_cost_is_paid_as_the_move_starts_and_a_gain_stops_at_its_maximum(void)
{
  g_autoptr(RpPlayback) playback =
      PLAY(RULES, BLAST_OR_JAB, "/moves/blast/cost", J({ "mana" : 20 }), "/moves/jab/gain",
           J({ "mana" : 40 }), "/characters/hero/stats/max_mana", "30");

  assert_commands(playback, "A:blast A:jab A:blast");
  rp_assert_log(playback, "stat", "0 stat A mana=5; 12 stat A mana=30; 12 stat A mana=10");
}

static void
test_nobody_pays_with_their_life(void)
{
  g_autoptr(RpPlayback) playback =
      PLAY(RULES, BLAST_OR_JAB, "/moves/blast/cost", J({ "hp" : 500 }));

  assert_commands(playback, "A:blast A:jab A:jab");
}

static void
test_a_cooldown_counts_turns_without_a_move_too(void)
{
  g_autoptr(RpPlayback) playback = PLAY(RULES, J([ { "move" : "blast" } ]), "/moves/blast/cooldown",
                                        "1", "/moves/blast/amount", "\"battle.round\"");

  rp_assert_log(playback, "damage", "0 damage B 1 999; 6 damage B 3 996");
}

static void
test_a_rule_prefers_a_target_and_its_pick_breaks_ties(void)
{
  g_autoptr(RpPlayback) playback =
      PLAY(RULES, J([ { "move" : "blast", "prefer" : "target.hp" } ]), CAST "/C/stats/hp", "1050");

  rp_assert_log(playback, "damage", "0 damage C 50 1000; 6 damage B 50 950; 12 damage C 50 950");
}

static void
test_a_rule_can_pick_a_fallen_ally(void)
{
  g_autoptr(RpPlayback) playback = PLAY(
      RULES, J([ { "move" : "revive", "pick" : "fallen", "priority" : 1 }, { "move" : "jab" } ]),
      CAST "/D", J({ "character" : "soldier", "stats" : { "hp" : 0, "max_hp" : 90 } }));

  assert_commands(playback, "A:revive A:jab A:jab");
}

static void
test_a_gauge_gives_turns_by_speed(void)
{
  g_autoptr(RpPlayback) playback =
      PLAY(RULES, J([ { "move" : "jab" } ]), "/characters/soldier/rules", J([ { "move" : "jab" } ]),
           TURNS, J({ "order" : "gauge", "rounds" : 2 }), CAST "/B/stats/speed", "3",
           CAST "/C/stats/speed", "4");
  const RpRun *run = rp_playback_get_run(playback);
  RpTurnView turn;

  assert_commands(playback, "A:jab A:jab C:jab A:jab B:jab A:jab C:jab A:jab A:jab B:jab");
  rp_run_view_turn(run, 30, &turn);
  g_assert_cmpint(turn.round, ==, 2);
  for (int i = 0; i < 4; i++)
    g_assert_cmpint(rp_run_get_turn_order(run, 12, i), ==, ((int[]){ C, A, B, RP_NONE })[i]);
}

static void
test_the_fallen_clear_away_and_the_next_wave_takes_their_slots(void)
{
  g_autoptr(RpPlayback) playback =
      PLAY(RULES, J([ { "move" : "blast" } ]), "/moves/blast/amount", "1000", CAST "/B/at", NULL,
           CAST "/C/at", NULL, CAST "/C/wave", "3", TURNS,
           J({ "opening" : "signal", "between_waves" : "pass", "ending" : "signal" }));
  RpTurnView turn;

  assert_commands(playback, "A:signal A:blast B:vanish :pass C:enter A:blast A:signal :end");
  rp_assert_log(playback, "leave wave summon", "51 leave B; 51 wave -; 51 summon C");
  g_assert_cmpint(rp_test_view(playback, C, 80).x, ==, rp_test_view(playback, B, 0).x);
  g_assert_false(rp_test_view(playback, C, 50).present);
  rp_run_view_turn(rp_playback_get_run(playback), 50, &turn);
  g_assert_cmpint(turn.wave, ==, 1);
  g_assert_cmpint(get_outcome(playback), ==, RP_OUTCOME_LEFT);
}

static void
test_a_wave_comes_without_automatic_turns(void)
{
  g_autoptr(RpPlayback) named =
      rp_test_play_duel(CAST "/C/wave", "2", COMMANDS, J([
                          { "attacker" : "A", "target" : "B", "hurt" : 1000 },
                          { "attacker" : "A", "target" : "C", "hurt" : 1000 }
                        ]));
  g_autoptr(RpPlayback) left_over = rp_test_play_duel(
      CAST "/C/wave", "2", COMMANDS, J([ { "attacker" : "A", "target" : "B", "hurt" : 1000 } ]));

  rp_assert_log(named, "death leave summon", "20 death B; 35 leave B; 35 summon C; 55 death C");
  g_assert_cmpint(get_outcome(named), ==, RP_OUTCOME_LEFT);
  assert_commands(left_over, "A:attack B:vanish C:enter");
  g_assert_cmpint(get_outcome(left_over), ==, RP_OUTCOME_UNDECIDED);
}

static void
test_a_wave_that_fails_to_enter_is_not_waited_for(void)
{
  g_autoptr(RpPlayback) playback =
      PLAY(RULES, J([ { "move" : "blast" } ]), "/moves/blast/amount", "1000", CAST "/C/wave", "2",
           "/moves/enter/steps", J([ { "do" : "summon", "when" : 0 } ]));

  g_assert_cmpint(get_outcome(playback), ==, RP_OUTCOME_LEFT);
}

static void
test_a_battle_is_decided_by_the_first_end_that_is_met(void)
{
  static const struct {
    const char *ends, *commands;
    RpOutcome outcome;
  } cases[] = {
    { J([ { "fallen" : "B" } ]), "A:blast A:blast :end", RP_OUTCOME_LEFT },
    { J([ { "rounds" : 3, "winner" : "right" } ]), "A:blast A:blast A:blast :end",
      RP_OUTCOME_RIGHT },
    { J([ {}, { "when" : "self.hp < 60", "winner" : "draw" } ]), "A:blast :end", RP_OUTCOME_DRAW },
    { J([ { "fallen" : "C", "rounds" : 1 } ]), "A:blast A:blast A:blast", RP_OUTCOME_UNDECIDED },
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(RpPlayback) playback = PLAY(RULES, J([ { "move" : "blast" } ]), CAST "/B/stats/hp",
                                          "100", TURNS "/ends", cases[i].ends);

    assert_commands(playback, cases[i].commands);
    g_assert_cmpint(get_outcome(playback), ==, cases[i].outcome);
  }
}

static void
test_the_command_end_ends_an_open_run(void)
{
  static const char commands[] = J(
      [ { "cmd" : "end", "winner" : "right" }, { "attacker" : "A", "target" : "B", "hurt" : 5 } ]);
  g_autoptr(RpNode) root = rp_test_duel(NULL);
  g_autoptr(RpBuild) build = rp_build_new(root, NULL);
  g_autoptr(RpRun) run = rp_run_new(rp_build_get_program(build), NULL);

  g_assert_cmpint(rp_run_push_json(run, commands, strlen(commands), NULL), ==, RP_OK);
  rp_run_advance(run, RP_FOREVER);
  g_assert_cmpint(rp_run_get_outcome(run), ==, RP_OUTCOME_RIGHT);
  g_assert_cmpint(rp_run_get_stat(run, B, "hp", RP_FOREVER), ==, 1000);
}

static void
test_a_game_is_told_whose_turn_it_is_and_what_is_allowed(void)
{
  g_autoptr(RpNode) root = FIGHT(RULES, BLAST_OR_JAB, "/moves/blast/cost", J({ "mana" : 20 }));
  g_autoptr(RpBuild) build = rp_build_new(root, NULL);
  g_autoptr(RpRun) run = rp_run_new(rp_build_get_program(build), NULL);
  RpOptionView option;

  rp_run_control(run, RP_SIDE_LEFT, true);
  rp_run_close(run);
  g_assert_cmpint(rp_run_choose(run, "jab", "B"), ==, RP_ERROR_NOT_ALLOWED);
  /* Waiting is not bound by the battle's time limit. */
  rp_run_advance(run, 100000);
  g_assert_cmpint(rp_run_get_chooser(run), ==, A);
  g_assert_cmpint(rp_run_get_turn_order(run, 100000, 0), ==, A);
  g_assert_cmpint(rp_run_choose(run, "blast", "A"), ==, RP_ERROR_NOT_ALLOWED);
  g_assert_cmpint(rp_run_choose(run, "blast", "nobody"), ==, RP_ERROR_NOT_ALLOWED);
  g_assert_cmpint(rp_run_choose(run, NULL, NULL), ==, RP_ERROR_NOT_ALLOWED);
  g_assert_cmpint(rp_run_choose(run, "blast", "C"), ==, RP_OK);
  rp_run_advance(run, RP_FOREVER);
  g_assert_cmpint(rp_run_get_stat(run, C, "hp", RP_FOREVER), ==, 950);
  g_assert_true(rp_run_view_option(run, 1, &option));
  g_assert_cmpint(option.verdict, ==, RP_VERDICT_UNPAID);
  g_assert_cmpstr(option.obstacle, ==, "mana");
  g_assert_cmpint(option.has, ==, 5);
  g_assert_true(rp_run_view_option(run, 2, &option));
  g_assert_cmpstr(option.move, ==, "pass");
  g_assert_false(rp_run_view_option(run, 3, &option));

  rp_run_control(run, RP_SIDE_LEFT, false);
  rp_run_advance(run, RP_FOREVER);
  g_assert_cmpint(rp_run_get_outcome(run), ==, RP_OUTCOME_UNDECIDED);
}

static void
test_choices_that_no_longer_fit_give_way_to_the_rules(void)
{
  g_autoptr(RpNode) root =
      FIGHT(RULES, BLAST_OR_JAB, "/moves/blast/cooldown", "5", TURNS "/choices", J([
              { "attacker" : "A", "cmd" : "blast", "target" : "C" },
              { "attacker" : "A", "cmd" : "blast" }, { "attacker" : "A", "cmd" : "pass" }
            ]));
  g_autoptr(RpPlayback) playback = rp_test_play(rp_node_ref(root));
  g_autoptr(RpPlayback) other_seed =
      rp_playback_new(root, &(RpPlaybackOptions){ .has_seed = TRUE, .seed = 2 }, NULL);

  assert_commands(playback, "A!blast A:jab A:jab");
  rp_assert_problem(playback, "stale-choice", TURNS "/choices/1");
  assert_commands(other_seed, "A:blast A:jab A:jab");
}

static void
test_each_rule_says_what_became_of_it(void)
{
  g_autoptr(RpNode) root =
      FIGHT(RULES, J([
              { "move" : "blast", "priority" : 3 },
              { "move" : "heal", "pick" : "self", "when" : "self.hp < 50" },
              { "move" : "jab", "priority" : 1, "prefer" : "target.x" }, { "move" : "attack" }
            ]),
            "/moves/blast/cost", J({ "mana" : 30 }));
  g_autoptr(RpPlayback) playback =
      rp_playback_new(root, &(RpPlaybackOptions){ .detail = RP_DETAIL_REASONS }, NULL);
  const RpRun *run = rp_playback_get_run(playback);
  g_autoptr(GString) story = g_string_new(NULL);
  RpCommandView command;
  int turn;

  rp_run_view_command(run, 0, &command);
  turn = rp_turn_story_find_turn(run, command.event + 1);
  for (int i = turn; (i = rp_turn_story_find_next_rule(run, turn, i)) != RP_NONE;) {
    g_autofree char *text = rp_turn_story_tell_rule(playback, i);

    g_string_append_printf(story, "%s\n", text);
  }
  g_assert_cmpstr(story->str, ==,
                  "“blast” needs 30 mana, and A has 25\n"
                  "“heal” at A does not apply\nCondition: self.hp < 50\nself.hp is 1000\n"
                  "“jab” at C applies, with priority 1 and weight 1\nB rates 500\nC rates 600\n"
                  "“attack” is not tried, as a rule of a higher priority applies\n"
                  "A chooses “jab” at C\nTarget: the highest “target.x”\n");
}

static void
test_likely_slips_are_problems(void)
{
  static const char *const cases[][4] = {
    { "unreachable-rule", RULES "/0", "/moves/blast/cost", NULL },
    { "unaffordable-move", "/moves/blast/cost/mnaa", "/moves/blast/cost", J({ "mnaa" : 5 }) },
    { "unaffordable-move", RULES "/1", "/characters/hero/stats/max_mana", "10" },
    { "unreachable-end", TURNS "/ends/0", TURNS "/ends", J([ {} ]) },
    { "unreachable-end", TURNS "/ends/0", TURNS "/ends", J([ { "rounds" : 4 } ]) },
    { "no-speed", CAST "/B", TURNS "/order", "\"gauge\"" },
    { "bad-value", COMMANDS "/0/winner", COMMANDS, J([ { "cmd" : "end", "winner" : "A" } ]) },
    { "after-the-end", COMMANDS "/1", COMMANDS, J([ { "cmd" : "end" }, { "cmd" : "pass" } ]) },
    { "unknown-reference", TURNS "/opening", TURNS "/opening", "\"intro\"" },
  };

  for (gsize i = 0; i <= G_N_ELEMENTS(cases); i++) {
    gboolean is_sound = i == G_N_ELEMENTS(cases);
    g_autoptr(RpNode) root = FIGHT(RULES, BLAST_OR_JAB, "/moves/blast/cost", J({ "mana" : 20 }),
                                   is_sound ? NULL : cases[i][2], is_sound ? NULL : cases[i][3]);
    g_autoptr(GPtrArray) problems = rp_check_project(root, NULL, NULL);

    for (gsize k = 0; k < G_N_ELEMENTS(cases); k++) {
      if (is_sound || k == i)
        g_assert_true((rp_test_find_problem(problems, cases[k][0], cases[k][1]) == NULL) ==
                      is_sound);
    }
  }
}

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  g_test_add_func("/turns/cost-and-gain",
                  test_a_cost_is_paid_as_the_move_starts_and_a_gain_stops_at_its_maximum);
  g_test_add_func("/turns/health-cost", test_nobody_pays_with_their_life);
  g_test_add_func("/turns/cooldown", test_a_cooldown_counts_turns_without_a_move_too);
  g_test_add_func("/turns/prefer", test_a_rule_prefers_a_target_and_its_pick_breaks_ties);
  g_test_add_func("/turns/fallen-ally", test_a_rule_can_pick_a_fallen_ally);
  g_test_add_func("/turns/gauge", test_a_gauge_gives_turns_by_speed);
  g_test_add_func("/turns/waves", test_the_fallen_clear_away_and_the_next_wave_takes_their_slots);
  g_test_add_func("/turns/waves-among-commands", test_a_wave_comes_without_automatic_turns);
  g_test_add_func("/turns/wave-that-fails", test_a_wave_that_fails_to_enter_is_not_waited_for);
  g_test_add_func("/turns/ends", test_a_battle_is_decided_by_the_first_end_that_is_met);
  g_test_add_func("/turns/end-command", test_the_command_end_ends_an_open_run);
  g_test_add_func("/turns/game", test_a_game_is_told_whose_turn_it_is_and_what_is_allowed);
  g_test_add_func("/turns/stale-choices", test_choices_that_no_longer_fit_give_way_to_the_rules);
  g_test_add_func("/turns/why", test_each_rule_says_what_became_of_it);
  g_test_add_func("/turns/slips", test_likely_slips_are_problems);
  return g_test_run();
}
