/* Solving, matchups and comparisons, on a duel whose odds can be worked out.
 *
 * Each boxer falls to one blow, and the left one swings first. If its blows land with the chance a,
 * and the other's with b, it wins with a / (a + b - ab), and a fight lasts 1 / (a + b - ab) rounds.
 */
#include "analysis/balance/comparison.h"
#include "analysis/balance/matchups.h"
#include "analysis/balance/solver.h"
#include "analysis/playback.h"
#include "model/document/document.h"
#include "model/tree/path.h"
#include "support/fixtures.h"

static RpNode *
load_duel(void)
{
  return rp_test_load(g_test_get_filename(G_TEST_DIST, "analysis", "coin-duel.riposte.json", NULL));
}

/* Borrows the path of a file that holds @json, in which apostrophes stand for quotes. */
static const char *
write_project(const char *name, const char *json)
{
  g_autofree char *text = g_strdelimit(g_strdup(json), "'", '"');

  return rp_test_write(name, text);
}

static const char *
save(const char *name, RpNode *root)
{
  g_autoptr(GBytes) bytes = rp_document_to_bytes(root);

  return rp_test_write(name, g_bytes_get_data(bytes, NULL));
}

static RpStudy *
finish(RpStudy *study)
{
  while (rp_study_advance(study, NULL))
    continue;
  g_assert_true(study->is_done);
  return study;
}

static RpSolution
solve(RpNode *root, const char *name, RpGoal goal, guint64 n_runs)
{
  g_autoptr(RpStudy) study = NULL;
  RpKnobRange range;

  g_assert_true(rp_knob_find(root, "bout", name, &range.knob, NULL));
  range = rp_solver_suggest_range(&range.knob);
  study = finish(rp_solver_new(&(RpStudyOptions){ root, "bout", n_runs }, &range, goal));
  return ((const RpSolver *)study)->solution;
}

/* With b = 1/2, the left wins 40% when a = 1/4. */
static void
test_solving_finds_the_known_stat(void)
{
  g_autoptr(RpNode) root = load_duel();
  RpSolution solution = solve(root, "A.aim", (RpGoal){ RP_MEASURE_LEFT, 40 }, 2000);

  g_assert_cmpint(solution.kind, ==, RP_SOLUTION_FOUND);
  g_assert_cmpint(ABS(solution.best.value - 25), <=, 1);
  g_assert_cmpint(solution.low, <=, 25);
  g_assert_cmpint(solution.high, >=, 25);
  g_assert_cmpint(solution.high - solution.low, <=, 4);
  g_assert_cmpfloat_with_epsilon(solution.best.estimate.mean, 40, 3);
}

/* With a = b, a fight lasts 25/9 rounds when both are 1/5, which is 0.4 of the aim. */
static void
test_solving_finds_the_known_factor(void)
{
  g_autoptr(RpNode) duel = load_duel();
  g_autoptr(RpNode) root =
      rp_path_replace(duel, "/moves/jab/accuracy", rp_node_new_text("0 + self.aim * 1"));
  RpSolution solution =
      solve(root, "/moves/jab/accuracy#2", (RpGoal){ RP_MEASURE_ROUNDS, 25.0 / 9 }, 1000);

  g_assert_cmpint(solution.kind, ==, RP_SOLUTION_FOUND);
  g_assert_cmpint(solution.low, <=, 41);
  g_assert_cmpint(solution.high, >=, 40);
  g_assert_cmpint(solution.high - solution.low, <=, 8);
}

/* However well both aim, the one who swings first wins at least half. With twice the health, it
 * wins 8/9, and no health gives anything between that and 2/3. */
static void
test_solving_says_when_no_value_will_do(void)
{
  g_autoptr(RpNode) root = load_duel();
  RpSolution never = solve(root, "boxer.aim", (RpGoal){ RP_MEASURE_RIGHT, 70 }, 100);
  RpSolution between = solve(root, "A.hp", (RpGoal){ RP_MEASURE_LEFT, 75 }, 500);

  g_assert_cmpint(never.kind, ==, RP_SOLUTION_OUT_OF_REACH);
  g_assert_cmpint(between.kind, ==, RP_SOLUTION_BETWEEN);
  g_assert_cmpint(between.best.value, ==, 10);
  g_assert_cmpint(between.other.value, ==, 11);
}

static void
test_a_number_is_turned_in_place(void)
{
  static const struct {
    const char *source, *name;
    gint64 value;
    const char *result;
  } rows[] = {
    { "self.aim * 2 + 7", "#1", 235, "'self.aim * 2.35 + 7'" },
    { "self.aim * 2 + 7", "#2", 235, "'self.aim * 2 + 235'" },
    { "self.aim / 2.5", "", 300, "'self.aim / 3.0'" },
    { "0.125 * (self.aim - 3)", "#1", 5, "'0.005 * (self.aim - 3)'" },
    { "0.125 * (self.aim - 3)", "#2", -5, "'0.125 * (self.aim - -5)'" },
    { "40", "", 100, "100" },
  };
  g_autoptr(RpNode) duel = load_duel();

  for (guint i = 0; i < G_N_ELEMENTS(rows); i++) {
    g_autoptr(RpNode) root =
        rp_path_replace(duel, "/moves/jab/amount", rp_node_new_text(rows[i].source));
    g_autofree char *name = g_strconcat("/moves/jab/amount", rows[i].name, NULL);
    g_autoptr(RpNode) turned = NULL;
    RpKnob knob;

    g_assert_true(rp_knob_find(root, "bout", name, &knob, NULL));
    turned = rp_knob_apply(&knob, root, rows[i].value);
    rp_test_assert_json(turned, "/moves/jab/amount", rows[i].result);
  }
}

static RpStudy *
compare(RpNode *before, const char *path, gint64 value, guint64 n_runs)
{
  g_autoptr(RpNode) after = rp_path_replace(before, path, rp_node_new_int(value));

  return finish(
      rp_comparison_new(&(RpStudyOptions){ after, "bout", n_runs, .is_gradual = TRUE }, before));
}

/* From a = 1/2 to 3/5, the left's share goes from 2/3 to 3/4. */
static void
test_a_comparison_tells_change_from_noise(void)
{
  g_autoptr(RpNode) root = load_duel();
  g_autoptr(RpStudy) real = compare(root, "/battles/bout/cast/A/stats/aim", 60, 2000);
  g_autoptr(RpStudy) slight = compare(root, "/battles/bout/cast/A/stats/aim", 51, 100);
  g_autoptr(RpStudy) none = compare(root, "/battles/bout/seed", 777, 100);

  g_assert_true(rp_estimate_admits(rp_comparison_get_change((RpComparison *)real, RP_MEASURE_LEFT),
                                   100.0 / 12));
  g_assert_true(rp_comparison_is_real((RpComparison *)real, RP_MEASURE_LEFT));
  g_assert_false(rp_comparison_is_real((RpComparison *)slight, RP_MEASURE_LEFT));
  g_assert_cmpuint(((RpComparison *)none)->measures[RP_MEASURE_SECONDS].changed.count, ==, 0);
}

static void
test_matchups_play_both_sides(void)
{
  g_autoptr(RpNode) duel = load_duel();
  g_autoptr(RpNode) root =
      rp_path_replace(duel, "/battles/bout/cast/B/stats/aim", rp_node_new_int(25));
  g_autoptr(RpNode) teams = rp_entrants_list_teams(root);
  g_autoptr(RpStudy) study = finish(
      rp_matchups_new(&(RpStudyOptions){ root, "bout", 2000, .is_gradual = TRUE }, teams, NULL));
  const RpMatchups *matchups = (const RpMatchups *)study;
  guint swapped = rp_matchups_get_variant(matchups, 1, 0);
  g_autoptr(GArray) standings = rp_matchups_rank(matchups);
  g_autoptr(RpNode) staged = study->kind->derive(study, root, swapped);
  g_autoptr(RpPlayback) typical = rp_playback_new(
      staged,
      &(RpPlaybackOptions){ "bout", TRUE, rp_matchup_get_typical_seed(&matchups->cells[swapped]) },
      NULL);

  g_assert_cmpfloat_with_epsilon(
      rp_matchup_get_score(&matchups->cells[rp_matchups_get_variant(matchups, 0, 1)]), 0.8, 0.03);
  g_assert_cmpfloat_with_epsilon(rp_matchup_get_score(&matchups->cells[swapped]), 0.4, 0.03);
  g_assert_cmpstr(g_array_index(standings, RpStanding, 0).name, ==, "bout · Left");
  g_assert_cmpfloat_with_epsilon(g_array_index(standings, RpStanding, 0).score, 0.7, 0.03);
  g_assert_cmpint(rp_run_get_outcome(rp_playback_get_run(typical)), ==, RP_OUTCOME_RIGHT);
}

static void
test_heroes_with_only_stats_can_fight(void)
{
  const char *path = write_project("a.riposte.json",
                                   "{'riposte': 2, 'characters': {"
                                   "  '=weak': {'stats': {'hp': 900, 'atk': 30}},"
                                   "  'fair': {'stats': {'hp': 900, 'atk': 50, 'def': 10}},"
                                   "  'mighty': {'stats': {'hp': 1400, 'atk': 70, 'def': 20}}}}");
  g_autoptr(RpTestOutput) csv = rp_test_cli("matchups", path, "--runs=2", "--csv");
  g_autoptr(RpTestOutput) json = rp_test_cli("matchups", path, "--runs=2", "--json");
  g_autoptr(RpTestOutput) nobody = rp_test_cli("matchups", path, "--folder=Bosses");

  g_assert_cmpstr(csv->out, ==,
                  "rank,name,score,\"mighty\",\"fair\",\"'=weak\"\n"
                  "1,\"mighty\",100,,100,100\n2,\"fair\",50,0,,100\n3,\"'=weak\",0,0,0,\n");
  rp_assert_contains(json->out, "{ \"left\": \"fair\", \"right\": \"=weak\", \"score\": 100,");
  g_assert_cmpint(nobody->status, ==, 1);
}

/* In each of two rounds the witch curses for 5, and the priest, who is hurt, heals itself by 3. */
static void
test_each_actor_is_counted(void)
{
  const char *path = write_project(
      "a.riposte.json",
      "{'riposte': 2, 'statuses': {'hex': {}},"
      " 'moves': {'curse': {'amount': 5, 'steps': [{'do': 'damage'}, {'do': 'status', 'who': "
      "'target', 'status': 'hex'}]},"
      "           'mend': {'amount': 3, 'heals': true, 'steps': [{'do': 'damage'}]}},"
      " 'characters': {'witch': {'rules': [{'move': 'curse'}]},"
      "                'priest': {'stats': {'hp': 7}, 'rules': [{'move': 'mend', 'pick': "
      "'self'}]}},"
      " 'battles': {'b': {'auto': {'order': 'sides'}, 'cast': {'@W': {'character': 'witch'},"
      "                   'P': {'character': 'priest', 'side': 'right'}}}}}");
  g_autoptr(RpTestOutput) json = rp_test_cli("balance", path, "--runs=10", "--jobs=2", "--json");
  g_autoptr(RpTestOutput) csv = rp_test_cli("balance", path, "--runs=10", "--csv", "--actors");

  rp_assert_contains(json->out, "\"total_rounds\": 20,");
  rp_assert_contains(json->out, "\"survived\": 10, \"dealt\": 100, \"taken\": 0, \"healing\": 0, "
                                "\"moves\": { \"curse\": 20 }");
  rp_assert_contains(json->out, "\"survived\": 0, \"dealt\": 0, \"taken\": 100, \"healing\": 30, "
                                "\"moves\": { \"mend\": 10 }, \"statuses\": { \"hex\": 10 }");
  rp_assert_contains(csv->out, "\n\"'@W\",left,moves,\"curse\",20,2\n");
}

static void
test_cli_applies_and_compares(void)
{
  g_autoptr(RpNode) root = load_duel();
  const char *before = save("before.riposte.json", root);
  const char *path = save("after.riposte.json", root);
  g_autoptr(RpTestOutput) never = rp_test_cli("solve", path, "--vary=A.aim=1..3", "--goal=left=90%",
                                              "--runs=50", "--apply", "--json");
  g_autoptr(RpTestOutput) found = rp_test_cli("solve", path, "--vary=boxer.aim", "--goal=rounds=1",
                                              "--runs=50", "--seed=9", "--apply", "--csv");
  g_autoptr(RpTestOutput) change = rp_test_cli("compare", path, before, "--runs=200", "--csv");
  g_autoptr(RpNode) solved = rp_test_load(path);

  g_assert_cmpint(never->status, ==, 1);
  rp_assert_contains(never->out, "\"verdict\": \"out-of-reach\"");
  rp_assert_contains(found->out, "\n\"boxer.aim\",rounds,found,1,");
  g_assert_cmpint(rp_node_as_int(rp_path_lookup(solved, "/characters/boxer/stats/aim")), >, 75);
  g_assert_true(rp_node_equal(rp_node_get(solved, "battles"), rp_node_get(root, "battles")));
  g_assert_true(g_regex_match_simple("\nleft,.*,true\n.*\ndraw,.*,0,false\n", change->out, 0, 0));
}

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  g_test_add_func("/studies/solving-finds-the-known-stat", test_solving_finds_the_known_stat);
  g_test_add_func("/studies/solving-finds-the-known-factor", test_solving_finds_the_known_factor);
  g_test_add_func("/studies/solving-says-when-no-value-will-do",
                  test_solving_says_when_no_value_will_do);
  g_test_add_func("/studies/a-number-is-turned-in-place", test_a_number_is_turned_in_place);
  g_test_add_func("/studies/a-comparison-tells-change-from-noise",
                  test_a_comparison_tells_change_from_noise);
  g_test_add_func("/studies/matchups-play-both-sides", test_matchups_play_both_sides);
  g_test_add_func("/studies/heroes-with-only-stats-can-fight",
                  test_heroes_with_only_stats_can_fight);
  g_test_add_func("/studies/each-actor-is-counted", test_each_actor_is_counted);
  g_test_add_func("/studies/cli-applies-and-compares", test_cli_applies_and_compares);
  return g_test_run();
}
