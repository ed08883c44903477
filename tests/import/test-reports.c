/* Server reports: reading them through mappings, and guessing those. */
#include "import/report-survey.h"
#include "model/json/json.h"
#include "model/tree/path.h"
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
    { "Fight log\nTurn;Caster;Victim;Damage\n1;A;B;1 200\n",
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

/* clang-format off */
static const char coded[] = RP_JSON({"riposte": 1,
  "statuses": {"poison": {}},
  "moves": {"slam": {"id": "SK_A", "steps": [{"do": "damage"}]}},
  "characters": {"ogre": {"moves": {"Roar": "slam"}}},
  "reports": {"server": {
    "actions": {"list": "log", "attacker": "by", "skill": "use"},
    "results": {"target": "on", "amount": "dmg", "kind": "is", "status": "adds"},
    "roster": {"list": "units", "id": "id", "side": "camp", "character": "hero", "hp": "hp", "max_hp": "top"},
    "winner": "won", "sides": {"red": "left", "blue": "right"}, "kinds": {"DMG": "hurt"},
    "moves": {"Fire": "area-spell", "aB": "slam", "Ab": "heal"}, "characters": {"Big": "ogre"}}}});
/* clang-format on */

/* A report for that project, with ' for ", in which Ann and Bob fight. */
static char *
write_coded(const char *ann, const char *bob, const char *action, const char *winner)
{
  return g_strdelimit(g_strdup_printf("{'units': [{'id': 'Ann', %s},\n{'id': 'Bob', %s}],\n"
                                      "'log': [{'by': 'ann', 'on': 'BOB', %s}],\n'won': '%s'}",
                                      ann, bob, action, winner),
                      "'", '"');
}

static void
test_statuses_come_with_their_counts(void)
{
  g_autoptr(RpNode) plain = rp_test_parse(coded);
  g_autoptr(RpNode) stacked =
      rp_path_replace(plain, "/reports/server/results/stacks", rp_node_new_text("n"));
  g_autoptr(RpNode) root =
      rp_path_replace(stacked, "/reports/server/results/turns", rp_node_new_text("left"));
  g_autofree char *text = write_coded("'camp': 'red'", "'camp': 'blue'",
                                      "'adds': ['Poison', 'slow'], 'n': [3, 1], 'left': 2", "red");
  g_autoptr(RpReport) report = parse_report(text);
  g_autoptr(RpReportBattle) read = rp_report_to_battle(report, root, NULL, NULL, NULL);

  rp_test_assert_json(read->root, "/battles/report/commands/0/statuses",
                      "[{ 'name': 'poison', 'stacks': 3, 'turns': 2 }, { 'name': 'slow', 'stacks': "
                      "1, 'turns': 2 }]");
}

static void
test_codes_match_in_any_letter_case(void)
{
  static const char *const cases[][2] = {
    { "'use': 'FIRE', 'is': 'dmg', 'DMG': 5, 'adds': 'Poison'",
      "{ 'attacker': 'Ann', 'target': 'Bob', 'hurt': 5, 'status': ['poison'], 'cmd': 'area-spell', "
      "'skill': 'FIRE' }" },
    { "'use': 'sk_a', 'is': 'Miss'",
      "{ 'attacker': 'Ann', 'target': 'Bob', 'miss': true, 'cmd': 'slam', 'skill': 'sk_a' }" },
    { "'use': 'roar'", "{ 'attacker': 'Ann', 'target': 'Bob', 'cmd': 'Roar', 'skill': 'roar' }" },
    { "'use': 'aB'", "{ 'attacker': 'Ann', 'target': 'Bob', 'cmd': 'slam', 'skill': 'aB' }" },
  };
  g_autoptr(RpNode) root = rp_test_parse(coded);

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *text =
        write_coded("'camp': 'BLUE', 'hero': 'big'", "'camp': 'Left'", cases[i][0], "Blue");
    g_autoptr(RpReport) report = parse_report(text);
    g_autoptr(RpReportBattle) read = rp_report_to_battle(report, root, NULL, NULL, NULL);

    rp_test_assert_json(read->root, "/battles/report/cast",
                        "{ 'Ann': { 'character': 'ogre', 'side': 'right' }, "
                        "'Bob': { 'side': 'left' } }");
    rp_test_assert_json(read->root, "/battles/report/commands/0", cases[i][1]);
    g_assert_cmpstr(read->winner, ==, "right");
  }
}

static void
test_a_code_without_one_meaning_is_an_error(void)
{
  /* Bob's side, the action, the winner and the error. */
  static const char *const cases[][4] = {
    { "'camp': 'green'", "'dmg': 1", "red",
      "line 2, at /units/1: The mapping does not say which side “green” is" },
    { "'camp': 'draw'", "'dmg': 1", "red", "which side “draw”" },
    { "'camp': 'blue'", "'dmg': 1", "pink", "line 4, at /won: The mapping does not say" },
    { "'camp': 'blue'", "'use': 'AB'", "red", "“AB” could be either" },
  };
  g_autoptr(RpNode) root = rp_test_parse(coded);

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *text = write_coded("'camp': 'red'", cases[i][0], cases[i][1], cases[i][2]);
    g_autoptr(RpReport) report = parse_report(text);
    g_autoptr(GError) error = NULL;

    g_assert_null(rp_report_to_battle(report, root, NULL, NULL, &error));
    rp_assert_contains(error->message, cases[i][3]);
  }
}

static void
test_an_unlisted_code_takes_the_free_side(void)
{
  g_autoptr(RpNode) mapped = rp_test_parse(coded);
  g_autoptr(RpNode) root = rp_path_replace(mapped, "/reports/server/sides", NULL);
  g_autofree char *text = write_coded("'camp': 'x'", "'camp': 'left'", "'dmg': 1", "X");
  g_autoptr(RpReport) report = parse_report(text);
  g_autoptr(RpReportBattle) read = rp_report_to_battle(report, root, NULL, NULL, NULL);

  rp_test_assert_json(read->root, "/battles/report/cast/Ann/side", "'right'");
  g_assert_cmpstr(read->winner, ==, "right");
}

static void
test_a_decimal_comma_is_not_guessed_at(void)
{
  g_autoptr(RpNode) root = load_project();
  g_autoptr(RpReport) report = parse_report("Caster;Victim;Damage\nA;B;1,200\n");
  g_autoptr(RpNode) mapping = rp_report_guess_mapping(report);
  g_autoptr(GError) error = NULL;

  g_assert_null(rp_report_read(report, root, mapping, NULL, &error));
  rp_assert_contains(error->message, "line 2, at Damage: In this table the comma in “1,200”");
}

static void
test_check_plays_a_report(void)
{
  static const struct {
    const char *command, *bob, *winner;
    int status;
    const char *words;
  } cases[] = {
    { "check", "'camp': 'blue', 'hp': 9", "red", 0, NULL },
    { "check", "'camp': 'blue', 'hp': 9", "blue", 1,
      "report.json: error: The report says that the right" },
    { "run", "'camp': 'blue', 'hp': 9", "blue", 0, "warning: The report says that the right" },
    { "check", "'camp': 'blue', 'hp': 99", "blue", 0, "warning: The report states a winner" },
    { "run", "'camp': 'blue', 'hp': 99, 'top': 9", "red", 0,
      "report.json: /cast/Bob/stats/hp: warning: The health of 99 is cut" },
  };
  const char *project = rp_test_write("a.riposte.json", coded);

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *text = write_coded("'camp': 'red'", cases[i].bob, "'dmg': 9", cases[i].winner);
    g_autoptr(RpTestOutput) output =
        rp_test_cli(cases[i].command, project, "--report", rp_test_write("report.json", text));

    g_assert_cmpint(output->status, ==, cases[i].status);
    if (cases[i].words != NULL)
      rp_assert_contains(output->err, cases[i].words);
    else
      g_assert_cmpstr(output->err, ==, "");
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
  g_test_add_func("/reports/codes-match-in-any-letter-case", test_codes_match_in_any_letter_case);
  g_test_add_func("/reports/a-code-without-one-meaning-is-an-error",
                  test_a_code_without_one_meaning_is_an_error);
  g_test_add_func("/reports/an-unlisted-code-takes-the-free-side",
                  test_an_unlisted_code_takes_the_free_side);
  g_test_add_func("/reports/a-decimal-comma-is-not-guessed-at",
                  test_a_decimal_comma_is_not_guessed_at);
  g_test_add_func("/reports/check-plays-a-report", test_check_plays_a_report);
  g_test_add_func("/reports/reports-play-to-the-health-and-winner-that-they-state",
                  test_reports_play_to_the_health_and_winner_that_they_state);
  g_test_add_func("/reports/statuses-come-with-their-counts", test_statuses_come_with_their_counts);
  return g_test_run();
}
