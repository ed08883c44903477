/* Expressions, from their text to their values. */
#include "battles.h"

static RpPlayback *
play_expression(const char *source)
{
  g_autoptr(RpNode) root = rp_test_duel(
      PROBE, J([ { "do" : "set", "stat" : "answer" } ]), "/characters/soldier/stats",
      J({ "hp" : 10, "atk" : 5, "攻击" : 3, "two words" : 2, "y" : 77 }), COMMANDS, J([ {
        "attacker" : "A",
        "target" : "C",
        "cmd" : "probe",
        "power" : 4,
        "kind" : "ice",
        "round" : 6
      } ]),
      NULL);

  return rp_test_play(rp_path_replace(root, PROBE "/0/value", rp_node_new_text(source)));
}

static void
test_values(void)
{
  static const struct {
    const char *source;
    gint64 value;
    const char *warning;
  } cases[] = {
    { "1 + 2 * 3 - -4", 11 },
    { "(1 + 2) * 3 % 5", 4 },
    { "-7 / 2", -3 },
    { "10 - 3 - 2", 5 },
    { "1 < 2 == 2 >= 2", 1 },
    { "2 <= 1 || 3 > 2 && 1 != 1", 0 },
    { "!0 + !5 + true", 2 },
    { "max(1, self.atk * 4 - min(3, abs(-8)))", 17 },
    { "random(4, 4)", 4 },
    { "self.攻击 * self.'two words' + self.unknown", 6 },
    { "target.x + self.y + target.allies + self.enemies", 680 },
    { "cmd.power * cmd.round + cmd.kind", 24 },
    { "(cmd.kind == 'ice') + ('C' == target.name) + (self.character != 'soldier') + (cmd.cmd == "
      "'probe') + (cmd.none == '')",
      3 },
    { "0 && 1 / 0", 0 },
    { "5 / 0 + 5 % 0", 0, "division-by-zero" },
    { "9223372036854775807 + 1", G_MAXINT64, "overflow" },
    { "-9223372036854775807 * 2", G_MININT64, "overflow" },
    { "(-9223372036854775807 - 1) / -1", G_MAXINT64, "overflow" },
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(RpPlayback) playback = play_expression(cases[i].source);
    const RpRun *run = rp_playback_get_run(playback);

    g_test_message("%s", cases[i].source);
    g_assert_cmpint(rp_run_get_stat(run, A, "answer", 0), ==, cases[i].value);
    g_assert_cmpint(
        rp_run_evaluate(
            run, rp_build_find_expression(rp_playback_get_build(playback), cases[i].source), A, 0),
        ==, cases[i].value);
    g_assert_cmpuint(rp_playback_get_problems(playback)->len, ==, 1 + (cases[i].warning != NULL));
    if (cases[i].warning != NULL)
      rp_assert_problem(playback, cases[i].warning, PROBE "/0");
  }
}

static void
test_faults_point_at_the_field(void)
{
  static const char *const sources[] = { "1 +",
                                         "hp",
                                         "self.",
                                         "1.5",
                                         "min(1)",
                                         "(1",
                                         "1 = 1",
                                         "'a'",
                                         "1 + 'a'",
                                         "self.atk == 'a'",
                                         "self.state + 1",
                                         "99999999999999999999",
                                         "self.name == 'a" };

  for (guint i = 0; i < G_N_ELEMENTS(sources); i++) {
    g_autoptr(RpPlayback) playback = play_expression(sources[i]);

    g_test_message("%s", sources[i]);
    rp_assert_problem(playback, "bad-expression", PROBE "/0/value");
  }
}

static void
test_deep_nesting_is_refused(void)
{
  g_autofree char *source = g_strnfill(100000, '(');
  g_autoptr(RpPlayback) playback = play_expression(source);

  rp_assert_problem(playback, "bad-expression", NULL);
}

static void
test_random_is_uniform_and_includes_both_ends(void)
{
  g_autoptr(RpPlayback) playback = rp_test_play_duel(
      "/moves/roll/steps", J([ { "do" : "set", "stat" : "roll", "value" : "random(1, -1)" } ]),
      PROBE, J([ { "do" : "call", "move" : "roll", "times" : 900 } ]), COMMANDS,
      J([ { "attacker" : "A", "cmd" : "probe" } ]));
  const RpRun *run = rp_playback_get_run(playback);
  int counts[3] = { 0 };

  for (int i = 1; i < rp_run_count_events(run); i++)
    counts[rp_run_get_event(run, i)->amount + 1]++;
  for (guint i = 0; i < G_N_ELEMENTS(counts); i++)
    g_assert_cmpint(ABS(counts[i] - 300), <, 50);
}

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  g_test_add_func("/expressions/values", test_values);
  g_test_add_func("/expressions/faults-point-at-the-field", test_faults_point_at_the_field);
  g_test_add_func("/expressions/deep-nesting-is-refused", test_deep_nesting_is_refused);
  g_test_add_func("/expressions/random-is-uniform-and-includes-both-ends",
                  test_random_is_uniform_and_includes_both_ends);
  return g_test_run();
}
