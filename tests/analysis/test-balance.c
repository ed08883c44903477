/* Balance, on a duel whose odds are known. Each boxer falls to one blow, which lands half the time,
 * and the left one swings first. So it wins with 1/2 + 1/8 + 1/32 + ... = 2/3, and a fight has two
 * swings on average. */
#include "analysis/balance/balance.h"
#include "analysis/balance/sweep.h"
#include "analysis/playback.h"
#include "model/tree/path.h"
#include "support/fixtures.h"

#define SWING_TICKS 30

static const char *
get_path(void)
{
  return g_test_get_filename(G_TEST_DIST, "analysis", "coin-duel.riposte.json", NULL);
}

static RpTally *
play(RpNode *root, guint64 n_skipped, guint64 n_runs, guint n_jobs)
{
  g_autoptr(RpBuild) build = rp_build_new(root, NULL);

  return rp_balance_play(build, &(RpBalanceOptions){ "bout", n_skipped, n_runs, n_jobs }, NULL);
}

static void
test_odds_match_the_sum(void)
{
  g_autoptr(RpNode) root = rp_test_load(get_path());
  g_autoptr(RpTally) tally = play(root, 0, 6000, 0);
  g_autoptr(GPtrArray) ranked = rp_tally_rank_damage(tally);
  const RpDamage *most = ranked->pdata[0];

  g_assert_cmpfloat_with_epsilon(rp_tally_get_odds(tally, RP_OUTCOME_LEFT).share, 2.0 / 3, 0.02);
  g_assert_cmpfloat_with_epsilon(tally->ticks.total / 6000.0, 2 * SWING_TICKS, 2);
  g_assert_cmpint(tally->ticks.least.value, ==, SWING_TICKS);
  g_assert_cmpuint(tally->margins[2 * RP_MAX_MARGIN].count, ==,
                   tally->outcomes[RP_OUTCOME_LEFT].count);
  g_assert_cmpuint(ranked->len, ==, 2);
  g_assert_cmpstr(most->character, ==, "boxer");
  g_assert_cmpstr(most->move, ==, "jab");
  g_assert_cmpint(most->total, ==, 10 * tally->outcomes[RP_OUTCOME_LEFT].count);
  g_assert_true(rp_tally_varies(tally));
}

static void
test_the_interval(void)
{
  const RpTally tally = { 100, .outcomes[RP_OUTCOME_LEFT] = { 50 } };
  RpOdds even = rp_tally_get_odds(&tally, RP_OUTCOME_LEFT);
  RpOdds never = rp_tally_get_odds(&tally, RP_OUTCOME_DRAW);

  g_assert_cmpfloat_with_epsilon(even.low, 0.4038, 0.0001);
  g_assert_cmpfloat_with_epsilon(even.high, 0.5962, 0.0001);
  g_assert_cmpfloat(never.low, ==, 0);
  g_assert_cmpfloat_with_epsilon(never.high, 0.0370, 0.0001);
}

static void
test_ranges_add_up(void)
{
  g_autoptr(RpNode) plain = rp_test_load(get_path());
  g_autoptr(RpNode) root = rp_path_replace(plain, "/moves/jab/steps/0/ms", rp_node_new_int(4000));
  g_autoptr(RpTally) whole = play(root, 0, 900, 1);
  g_autoptr(RpTally) merged = play(root, 897, 3, 2);
  g_autoptr(RpTally) first = play(root, 0, 897, 5);

  g_assert_cmpuint(merged->ticks.shift, <, first->ticks.shift);
  rp_tally_merge(merged, first);
  g_assert_cmpmem(merged, G_STRUCT_OFFSET(RpTally, damage), whole,
                  G_STRUCT_OFFSET(RpTally, damage));
}

static void
test_a_named_seed_is_that_fight(void)
{
  g_autoptr(RpNode) root = rp_test_load(get_path());
  g_autoptr(RpTally) tally = play(root, 0, 300, 2);
  g_autoptr(RpPlayback) longest =
      rp_playback_new(root, &(RpPlaybackOptions){ NULL, TRUE, tally->ticks.greatest.seed }, NULL);
  g_autoptr(RpPlayback) lost = rp_playback_new(
      root, &(RpPlaybackOptions){ NULL, TRUE, tally->outcomes[RP_OUTCOME_RIGHT].seed }, NULL);

  g_assert_cmpint(rp_run_get_ticks(rp_playback_get_run(longest)), ==, tally->ticks.greatest.value);
  g_assert_cmpint(rp_run_get_outcome(rp_playback_get_run(lost)), ==, RP_OUTCOME_RIGHT);
}

static void
test_cancelling(void)
{
  g_autoptr(RpNode) root = rp_test_load(get_path());
  g_autoptr(RpBuild) build = rp_build_new(root, NULL);
  g_autoptr(GCancellable) cancellable = g_cancellable_new();

  g_cancellable_cancel(cancellable);
  g_assert_null(rp_balance_play(build, &(RpBalanceOptions){ "bout", 0, G_MAXINT64 }, cancellable));
}

static RpKnob
find_knob(RpNode *root, const char *name)
{
  RpKnob knob;

  g_assert_true(rp_knob_find(root, "bout", name, &knob, NULL));
  return knob;
}

static void
test_sweeping(void)
{
  g_autoptr(RpNode) root = rp_test_load(get_path());
  const RpKnobRange both = { find_knob(root, "boxer.aim"), G_MININT64, G_MAXINT64 };
  g_autoptr(RpNode) blind = rp_knob_apply(&both.knob, root, 0);
  g_autoptr(RpTally) tally = play(blind, 0, 5, 1);
  g_auto(GStrv) names = rp_knob_list(root, "bout");
  gint64 values[RP_SWEEP_MAX_POINTS];

  g_assert_cmpstrv(names, ((const char *[]){ "boxer.hp", "boxer.aim", "A.hp", "A.aim", "B.hp",
                                             "B.aim", "/moves/jab/amount#1", NULL }));
  g_assert_cmpint(both.knob.current, ==, 50);
  g_assert_cmpuint(tally->outcomes[RP_OUTCOME_UNDECIDED].count, ==, 5);
  g_assert_false(rp_tally_varies(tally));
  g_assert_cmpuint(rp_sweep_list_values(&both, values), ==, RP_SWEEP_MAX_POINTS);
  g_assert_cmpint(values[0], ==, G_MININT64);
  g_assert_cmpint(values[RP_SWEEP_MAX_POINTS - 1], ==, G_MAXINT64);
  g_assert_cmpuint(rp_sweep_list_values(&(RpKnobRange){ .from = 3, .to = 5 }, values), ==, 3);
}

static void
test_a_sweep_of_health_raises_its_maximum(void)
{
  g_autoptr(RpNode) loaded = rp_test_load(get_path());
  g_autoptr(RpNode) root =
      rp_path_replace(loaded, "/characters/boxer/stats/max_hp", rp_node_new_int(10));
  const RpKnob health = find_knob(root, "A.hp");
  const RpKnob most = find_knob(root, "boxer.max_hp");
  g_autoptr(RpNode) hurt = rp_knob_apply(&health, root, 5);
  g_autoptr(RpNode) mighty = rp_knob_apply(&health, root, 500);
  g_autoptr(RpTally) tally = play(mighty, 0, 50, 1);
  g_autofree char *cut = rp_knob_describe_cut(&(RpKnobRange){ most, 9, 20 }, root);

  rp_test_assert_json(hurt, "/battles/bout/cast/A/stats", "{ 'hp': 5 }");
  g_assert_cmpuint(tally->outcomes[RP_OUTCOME_LEFT].count, ==, 50);
  rp_assert_contains(cut, "below 10 also cuts");
  g_assert_null(rp_knob_describe_cut(&(RpKnobRange){ most, 10, 20 }, root));
}

static void
test_an_error_leaves_no_odds(void)
{
  /* The steps of the only move, an option, and the error. The battle's own seed meets none. */
  /* clang-format off */
  static const char *const cases[][3] = {
    { RP_JSON({"do": "damage", "amount": "1 +"}), "--json", "[bad-expression]" },
    { RP_JSON({"do": "damage"}, {"do": "call", "move": "spin", "when": "random(1, 40) == 1"}), "--csv", "With seed" },
    { RP_JSON({"do": "damage"}, {"do": "call", "move": "spin", "when": "self.aim > 90"}),
      "--sweep=A.aim=0..100", "with A.aim = 100" },
  };
  /* clang-format on */

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *project = g_strdup_printf(
        "{'riposte': 1, 'moves': {'jab': {'amount': 100, 'steps': [%s]},"
        "                         'spin': {'steps': [{'do': 'call', 'move': 'spin'}]}},"
        " 'characters': {'boxer': {'stats': {'aim': 1}, 'rules': [{'move': 'jab'}]}},"
        " 'battles': {'b': {'auto': {}, 'cast': {'A': {'character': 'boxer'},"
        "                                        'B': {'side': 'right', 'stats': {'speed': "
        "-1}}}}}}",
        cases[i][0]);
    g_autoptr(RpTestOutput) output =
        rp_test_cli("balance", rp_test_write("a.riposte.json", g_strdelimit(project, "'", '"')),
                    "--runs=300", cases[i][1]);

    g_assert_cmpint(output->status, ==, 1);
    g_assert_cmpstr(output->out, ==, "");
    rp_assert_contains(output->err, cases[i][2]);
  }
}

static void
test_cli_formats(void)
{
  g_autoptr(RpNode) root = rp_test_load(get_path());
  g_autoptr(RpTally) tally = play(root, 40, 60, 1);
  int wins = (int)tally->outcomes[RP_OUTCOME_LEFT].count;
  g_autofree char *results = g_strdup_printf("\"left\": %d, \"right\": %d,", wins, 60 - wins);
  g_autofree char *row = g_strdup_printf("\n41,60,%d,%d,0,0,", wins, 60 - wins);
  g_autoptr(RpTestOutput) json =
      rp_test_cli("balance", get_path(), "--seed=41", "--runs=60", "--json");
  g_autoptr(RpTestOutput) csv = rp_test_cli("balance", get_path(), "--seed=41", "--runs=60",
                                            "--csv", "--sweep=A.aim=99..100");
  g_autoptr(RpTestOutput) table = rp_test_cli("balance", get_path(), "--runs=60");

  rp_assert_contains(json->out, results);
  rp_assert_contains(csv->out, row);
  rp_assert_contains(csv->out, "\n41,60,60,0,0,0,1800,30,30,100,60\n");
  rp_assert_contains(table->out, "boxer · jab");
}

static void
test_cli_statuses(void)
{
  static const struct {
    const char *option;
    int status;
  } rows[] = {
    { "--expect=left=55..80", 0 },
    { "--expect=left=45..55", 1 },
    { "--expect=left=55..45", 2 },
    { "--expect=up=1..2", 2 },
    { "--runs=0", 2 },
    { "--sweep=A.luck=1..2", 2 },
    { "--sweep=Z.hp=1..2", 2 },
    { "--sweep=A.hp=0.5..2", 2 },
  };

  for (guint i = 0; i < G_N_ELEMENTS(rows); i++) {
    g_autoptr(RpTestOutput) output =
        rp_test_cli("balance", get_path(), "--runs=500", rows[i].option);

    g_test_message("%s", rows[i].option);
    g_assert_cmpint(output->status, ==, rows[i].status);
  }
}

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  g_test_add_func("/balance/odds-match-the-sum", test_odds_match_the_sum);
  g_test_add_func("/balance/interval", test_the_interval);
  g_test_add_func("/balance/ranges-add-up", test_ranges_add_up);
  g_test_add_func("/balance/a-named-seed-is-that-fight", test_a_named_seed_is_that_fight);
  g_test_add_func("/balance/cancelling", test_cancelling);
  g_test_add_func("/balance/sweeping", test_sweeping);
  g_test_add_func("/balance/a-sweep-of-health-raises-its-maximum",
                  test_a_sweep_of_health_raises_its_maximum);
  g_test_add_func("/balance/an-error-leaves-no-odds", test_an_error_leaves_no_odds);
  g_test_add_func("/balance/cli-formats", test_cli_formats);
  g_test_add_func("/balance/cli-statuses", test_cli_statuses);
  return g_test_run();
}
