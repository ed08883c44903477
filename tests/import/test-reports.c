/* Server reports: reading them through mappings, and guessing those. */
#include "import/report-survey.h"
#include "model/json.h"
#include "model/path.h"
#include "support/fixtures.h"

static const char *
get_fixture(const char *name)
{
  return g_test_get_filename(G_TEST_DIST, "import/reports", name, NULL);
}

static RpNode *
load_project(void)
{
  return rp_test_load(get_fixture("mapped.riposte.json"));
}

static RpReport *
load_report(const char *name)
{
  g_autoptr(GFile) file = g_file_new_for_path(get_fixture(name));

  return rp_report_load(file, NULL, NULL, NULL);
}

static RpReport *
parse_report(const char *text)
{
  g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));

  return rp_report_parse(bytes, NULL, NULL);
}

static void
test_a_flat_report_becomes_a_battle(void)
{
  g_autoptr(RpNode) root = load_project();
  g_autoptr(RpReport) report = load_report("flat.json");
  g_autoptr(RpReportBattle) read = rp_report_to_battle(report, root, NULL, NULL, NULL);
  RpNode *battle = rp_node_get(rp_node_get(read->root, "battles"), read->battle);

  g_assert_cmpstr(read->winner, ==, "right");
  rp_test_assert_json(
      battle, "/cast/102",
      "{ 'character': 'archer', 'side': 'left', 'slot': 2, 'stats': { 'hp': 250, 'max_hp': "
      "600 } }");
  rp_test_assert_json(battle, "/cast/204/character", "null");
  rp_test_assert_json(
      battle, "/commands/1",
      "{ 'attacker': '104', 'target': '102', 'heal': 200, 'cmd': 'heal', 'round': 1, "
      "'skill': 30 }");
  rp_test_assert_json(battle, "/commands/2/crit", "true");
  rp_test_assert_json(battle, "/commands/3/cmd", "'ranged-shot'");
  rp_test_assert_json(battle, "/commands/6", "{ 'target': '101', 'hurt': 60, 'round': 2 }");
}

static void
test_a_nested_report_becomes_a_battle(void)
{
  g_autoptr(RpNode) root = load_project();
  g_autoptr(RpReport) report = load_report("nested.json");
  g_autoptr(RpReportBattle) read = rp_report_to_battle(report, root, NULL, NULL, NULL);
  RpNode *battle = rp_node_get(rp_node_get(read->root, "battles"), read->battle);

  g_assert_cmpstr(read->winner, ==, "left");
  rp_test_assert_json(battle, "/cast/7/slot", "2");
  rp_test_assert_json(battle, "/commands/1/results/2",
                      "{ 'target': '9', 'miss': true, 'hp': 300 }");
  rp_test_assert_json(
      battle, "/commands/2/results",
      "[{ 'target': '1', 'hits': [{ 'hurt': 130, 'hp': 670 }, { 'hurt': 140, 'hp': 530 }], "
      "'status': ['bleed'] }]");
  rp_test_assert_json(battle, "/commands/3/round", "2");
}

static void
test_the_guess_finds_the_saved_mappings(void)
{
  g_autoptr(RpNode) root = load_project();
  g_autoptr(RpReport) flat = load_report("flat.json");
  g_autoptr(RpReport) nested = load_report("nested.json");
  g_autoptr(RpNode) flat_guess = rp_report_guess_mapping(flat);
  g_autoptr(RpNode) nested_guess = rp_report_guess_mapping(nested);
  g_autoptr(RpNode) saved = rp_node_with(rp_path_lookup(root, "/reports/nested"), "moves", NULL);
  g_autofree char *guessed_line = rp_json_format_line(nested_guess);
  g_autofree char *saved_line = rp_json_format_line(saved);

  g_assert_cmpstr(guessed_line, ==, saved_line);
  rp_test_assert_json(flat_guess, "/actions",
                      "{ 'list': 'l', 'attacker': 'a', 'skill': 's', 'round': 'r' }");
  rp_test_assert_json(flat_guess, "/results",
                      "{ 'target': 'd', 'amount': 'v', 'hp': 'h', 'kind': 'k' }");
  g_assert_true(rp_node_equal(rp_node_get(flat_guess, "roster"),
                              rp_path_lookup(root, "/reports/flat/roster")));
}

static void
test_other_shapes_are_guessed(void)
{
  /* A report, and the first command and the winner that come of it. */
  static const char *const cases[][3] = {
    { "Fight log\nTurn;Caster;Victim;Damage\n1;A;B;1,200\n",
      "{ 'attacker': 'A', 'target': 'B', 'hurt': 1200, 'round': 1 }" },
    { RP_JSON(
          { "src" : { "id" : "B" }, "targets" : ["A"], "value" : -4 } { "src" : { "id" : "A" } }),
      "{ 'attacker': 'B', 'target': 'A', 'hurt': 4 }" },
    { RP_JSON({
        "heroes" : [ { "id" : 5, "hp" : 9 } ],
        "foes" : [ { "id" : 6, "hp" : 9 } ],
        "winner" : "foes",
        "log" : [ { "攻" : 6, "防" : 5, "dmg" : 9 } ]
      }),
      "{ 'attacker': '6', 'target': '5', 'hurt': 9 }", "right" },
    { RP_JSON({
        "fight" : {
          "id" : 1,
          "units" : { "x" : { "team" : 7, "hp" : 9 }, "y" : { "team" : 8, "hp" : 9 } }
        },
        "result" : "draw",
        "turns" : [[ { "by" : "x", "to" : "y", "type" : "Dodge" } ]]
      }),
      "{ 'attacker': 'x', 'target': 'y', 'miss': true }", "draw" },
  };
  g_autoptr(RpNode) root = load_project();

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(RpReport) report = parse_report(cases[i][0]);
    g_autoptr(RpNode) mapping = rp_report_guess_mapping(report);
    g_autoptr(GError) error = NULL;
    g_autoptr(RpReportBattle) read = rp_report_read(report, root, mapping, NULL, &error);

    g_assert_no_error(error);
    rp_test_assert_json(read->root, "/battles/report/commands/0", cases[i][1]);
    g_assert_cmpstr(read->winner, ==, cases[i][2]);
  }
}

static void
test_faults_point_at_the_reports_row(void)
{
  static const char *const cases[][2] = {
    { "{ 'a': 1, 'd': 3, 'v': 5 }", "line 3, at /l/1/d: No unit has the id “3”" },
    { "{ 'a': 1, 'd': 2, 'v': 'x' }", "line 3, at /l/1/v: “x” is not a whole number" },
    { "{ 'a': 1, 'd': 2, 'k': 8 }", "line 3, at /l/1: The mapping does not say what the kind “8”" },
    { "{ 'a': 1, 'v': 5 }", "no target" },
    { "{ 'a': 1, 'r': -1 }", "from 0" },
  };
  g_autoptr(RpNode) root = load_project();

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *text = g_strdup_printf(
        "{ 'u': [{ 'i': 1, 't': 1 }, { 'i': 2, 't': 2 }],\n'l': [{ 'a': 1 },\n%s] }", cases[i][0]);
    g_autoptr(RpReport) report = parse_report(g_strdelimit(text, "'", '"'));
    g_autoptr(GError) error = NULL;

    g_assert_null(rp_report_to_battle(report, root, NULL, NULL, &error));
    rp_assert_contains(error->message, cases[i][1]);
  }
}

/* Plays a report with riposte-cli, and checks its units' health in the order of their ids. */
static void
assert_plays_to(const char *name, const char *winner, const char *healths)
{
  g_autoptr(RpTestOutput) output = rp_test_cli("run", get_fixture("mapped.riposte.json"), "--json",
                                               "--report", get_fixture(name));
  g_autoptr(RpNode) run = NULL;
  g_autoptr(GString) found = g_string_new(NULL);

  g_assert_cmpstr(output->err, ==, "");
  run = rp_json_read(output->out, strlen(output->out), NULL);
  for (guint i = 0; i < rp_node_get_length(rp_node_get(run, "actors")); i++)
    g_string_append_printf(
        found, "%d ", (int)rp_node_get_int(rp_node_get_nth(rp_node_get(run, "actors"), i), "hp"));
  g_assert_cmpstr(rp_node_get_text(run, "result"), ==, winner);
  g_assert_cmpstr(g_strchomp(found->str), ==, healths);
}

static void
test_reports_play_to_the_health_and_winner_that_they_state(void)
{
  assert_plays_to("flat.json", "right", "0 0 0 0 0 1500 320 500 0 300");
  assert_plays_to("nested.json", "left", "625 500 370 350 350 0 0 0 0 0");
}

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  g_test_add_func("/reports/a-flat-report-becomes-a-battle", test_a_flat_report_becomes_a_battle);
  g_test_add_func("/reports/a-nested-report-becomes-a-battle",
                  test_a_nested_report_becomes_a_battle);
  g_test_add_func("/reports/the-guess-finds-the-saved-mappings",
                  test_the_guess_finds_the_saved_mappings);
  g_test_add_func("/reports/other-shapes-are-guessed", test_other_shapes_are_guessed);
  g_test_add_func("/reports/faults-point-at-the-reports-row", test_faults_point_at_the_reports_row);
  g_test_add_func("/reports/reports-play-to-the-health-and-winner-that-they-state",
                  test_reports_play_to_the_health_and_winner_that_they_state);
  return g_test_run();
}
