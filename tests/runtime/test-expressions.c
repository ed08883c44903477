/* Expressions, from their text to their values. */
#include "battles.h"

/* clang-format off */
#define FORMULAS J({ \
  "blow": { "value": "self.atk * input.power - input.armor", "inputs": { "power": 1.5, "armor": 0 } }, \
  "twice-over": { "value": "input.x + input.x", "inputs": { "x": "formula.blow" } }, \
  "first": { "value": "input.a", "inputs": { "a": 0, "b": 0 } }, \
  "plain": { "value": 7 } })
/* clang-format on */

static RpPlayback *
play_expression(const char *source)
{
  g_autoptr(RpNode) root =
      rp_test_duel(PROBE, J([ { "do" : "set", "stat" : "answer" } ]), "/characters/soldier/stats",
                   J({ "hp" : 10, "atk" : 5, "攻击" : 3, "two words" : 2, "y" : 77 }), "/formulas",
                   FORMULAS, COMMANDS, J([ {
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
    { "self.atk * 1.8 - .5", 8 },
    { "0.1 * 3 * 10 + 1.0 / 3 * 3", 4 },
    { "self.atk / 2.0 * 2 + self.atk / 2 * 20", 45 },
    { "self.atk / 2 * 1.5", 3 },
    { "-7.5 + 0.25", -7 },
    { "7.5 % 2 * 10 + -7.5 % 2", 13 },
    { "(0.1 + 0.2 == 0.3) + (self.atk < 5.01) + !0.5 + (0.5 && 1) + (0.0 || 0)", 3 },
    { "(min(1.5, 1.25) + max(-0.5, -1) + abs(-0.25)) * 100", 100 },
    { "floor(-1.5) * 1000 + ceil(1.01) * 100 + round(2.5) * 10 + round(-0.49) + ceil(3)", -1767 },
    { "round(-2.5) / 2 + floor(2.0) + ceil(-0.5)", 1 },
    { "random(4.9, 4.1)", 4 },
    { "if(self.atk > 4, 1, 1 / 0) + IF(0, 1 / 0, 20)", 21 },
    { "if(0.5, 3, 0.5) / 2 * 2", 3 },
    { "9000000000000000000 * 1.37 * 0.731 * 1.019 / 1.37 / 0.731 / 1.019", 9000000000000000000 },
    { "formula.blow * 2 + formula.plain", 22 },
    { "formula.blow(2, 1) + formula.blow(formula.blow(2))", 59 },
    { "formula.'twice-over' + formula.'twice-over'(1 + 1) * 100", 415 },
    { "formula.first(random(3, 3), 1 / 0)", 3 },
    { "1.5 / 0 + 1 % 0.0", 0, "division-by-zero" },
    { "9223372036854775807 * 1.5", G_MAXINT64, "overflow" },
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
                                         "1.5.2",
                                         "1,5",
                                         "1 ? 2 : 3",
                                         "if(1, 2)",
                                         "0.0000000000000000001",
                                         "formula.none",
                                         "formula.plain(1)",
                                         "formula.blow(1",
                                         "input.power",
                                         "formula.'twice-over'(random(1, 6))",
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

/* Products, quotients and sums of hundredths, against the same in 128-bit whole numbers. */
static void
test_decimals_are_exact(void)
{
  g_autoptr(GRand) dice = g_rand_new_with_seed(20);

  for (int trial = 0; trial < 100; trial++) {
    __extension__ __int128 above = g_rand_int(dice), below = 1;
    g_autoptr(GString) source = g_string_new(NULL);
    g_autoptr(RpPlayback) playback = NULL;

    g_string_printf(source, "((((((%u", (guint)above);
    for (int i = 0; i < 6; i++) {
      int cents = g_rand_int_range(dice, 50, 1000) * (g_rand_boolean(dice) ? 1 : -1);
      char op = "*/+"[g_rand_int_range(dice, 0, 3)];

      g_string_append_printf(source, " %c %s%d.%02d)", op, cents < 0 ? "-" : "", ABS(cents) / 100,
                             ABS(cents) % 100);
      above = op == '*' ? above * cents : above * 100 + (op == '+' ? below * cents : 0);
      below *= op == '/' ? cents : 100;
    }
    g_test_message("%s", source->str);
    playback = play_expression(source->str);
    g_assert_cmpint(rp_run_get_stat(rp_playback_get_run(playback), A, "answer", 0), ==,
                    (gint64)(above / below));
  }
}

static void
test_a_faulty_formula_is_listed_once(void)
{
  static const char *const values[] = { "1 +", "formula.other", "formula.none", "input.none" };

  for (guint i = 0; i < G_N_ELEMENTS(values); i++) {
    g_autoptr(RpNode) sound = rp_test_duel(
        "/formulas", J({ "bad" : {}, "other" : { "value" : "formula.bad" } }), PROBE,
        J([ { "do" : "wait", "ms" : "formula.bad" }, { "do" : "wait", "ms" : "formula.bad + 1" } ]),
        COMMANDS, J([ { "attacker" : "A", "cmd" : "probe" } ]), NULL);
    g_autoptr(RpPlayback) playback =
        rp_test_play(rp_path_replace(sound, "/formulas/bad/value", rp_node_new_text(values[i])));

    rp_assert_problem(playback, "bad-expression", "/formulas/bad/value");
    g_assert_cmpuint(rp_problems_count(rp_playback_get_problems(playback), RP_SEVERITY_ERROR), ==,
                     1);
  }
}

static void
test_formulas_that_multiply_are_refused(void)
{
  g_autoptr(RpNode) root =
      rp_test_duel("/formulas", J({ "f0" : { "value" : "input.x", "inputs" : { "x" : 1 } } }),
                   PROBE, J([ { "do" : "wait", "ms" : "formula.f30" } ]), COMMANDS,
                   J([ { "attacker" : "A", "cmd" : "probe" } ]), NULL);
  g_autoptr(RpPlayback) playback = NULL;

  for (int i = 1; i <= 30; i++) {
    g_autofree char *path = g_strdup_printf("/formulas/f%d", i);
    g_autofree char *value = g_strdup_printf("formula.f%d(formula.f%d(input.x))", i - 1, i - 1);
    g_autoptr(RpNode) before = root;

    root = rp_path_replace(
        before, path,
        rp_node_with(rp_path_lookup(before, "/formulas/f0"), "value", rp_node_new_text(value)));
  }
  playback = rp_test_play(g_steal_pointer(&root));
  rp_assert_problem(playback, "bad-expression", PROBE "/0/ms");
}

static void
test_the_critical_multiplier_is_the_designers(void)
{
  static const struct {
    const char *project, *move;
    gint64 amount;
  } cases[] = { { "2", "null", 21 },
                { "1.5", "null", 15 },
                { "1.5", J("1 + self.fury / 100.0"), 42 } };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(RpPlayback) playback = rp_test_play_duel(
        "/critical_multiplier", cases[i].project, "/moves/attack",
        J({ "amount" : 10.5, "critical" : 100, "steps" : [ { "do" : "damage" } ] }),
        "/moves/attack/critical_multiplier", cases[i].move, "/characters/soldier/stats",
        J({ "hp" : 100, "fury" : 300 }), "/battles/b/auto", J({ "rounds" : 1 }));
    const RpRun *run = rp_playback_get_run(playback);
    int event = 0;

    while (rp_run_get_event(run, event)->kind != RP_EVENT_DAMAGE)
      event++;
    g_assert_cmpint(rp_run_get_event(run, event)->amount, ==, cases[i].amount);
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
  g_test_add_func("/expressions/decimals-are-exact", test_decimals_are_exact);
  g_test_add_func("/expressions/a-faulty-formula-is-listed-once",
                  test_a_faulty_formula_is_listed_once);
  g_test_add_func("/expressions/formulas-that-multiply-are-refused",
                  test_formulas_that_multiply_are_refused);
  g_test_add_func("/expressions/the-critical-multiplier-is-the-designers",
                  test_the_critical_multiplier_is_the_designers);
  g_test_add_func("/expressions/deep-nesting-is-refused", test_deep_nesting_is_refused);
  g_test_add_func("/expressions/random-is-uniform-and-includes-both-ends",
                  test_random_is_uniform_and_includes_both_ends);
  return g_test_run();
}
