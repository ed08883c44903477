/* Server reports: reading them through mappings, and guessing those. */
#include "analysis/checks/typo-problems.h"
#include "compile/program-writer.h"
#include "import/reports/ending.h"
#include "import/reports/guess.h"
#include "model/document/value.h"
#include "model/fields/types.h"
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
test_a_mapping_fits_only_where_it_finds_ids(void)
{
  g_autoptr(RpNode) root = load_project();
  g_autoptr(RpReport) own = parse_report("{\"l\": [{\"a\": 7}]}");
  g_autoptr(RpReport) other = parse_report("{\"l\": [{\"a\": {\"id\": 7}}]}");

  g_assert_cmpstr(rp_report_find_mapping(own, root), ==, "flat");
  g_assert_null(rp_report_find_mapping(other, root));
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
    { "{ 'a': 1, 'd': 2, 'v': 'x' }", "line 3, at /l/1/v: “x” is not a number" },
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
      "{ 'attacker': 'Ann', 'target': 'Bob', 'hurt': 5, 'cmd': 'area-spell', 'status': ['poison'], "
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
  rp_assert_contains(error->message, "line 2, at Damage: The mark in “1,200”");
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
    { "check", "'camp': 'blue', 'hp': 99", "blue", 0, NULL },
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

/* ---- The shapes of real servers' reports ---- */

/* Each look-alike, with its winner and every actor's health at the end, in the order of joining. */
static const struct {
  const char *name;
  const char *end;
} shapes[] = {
  { "positions.json", "left: 0 0 0 600 0 250 900 60" },
  { "entries.json", "right: 120 45 100" },
  { "formation.json", "left: 230 200 0" },
  { "parallel.json", "right: 0 0 1" },
  { "phases.json", "left: 0 25 0" },
  { "victims.json", "right: 0 0 4" },
  { "nested.json", "left: 625 500 370 350 350 0 0 0 0 0" },
};

/* A project with the mapping that is guessed for a fixture, and the one code that cannot be. */
static RpNode *
map_shape(const char *name)
{
  g_autoptr(RpNode) empty = rp_test_parse(RP_JSON({ "riposte" : 2 }));
  g_autoptr(RpReport) report = load_report(name);
  g_autoptr(RpNode) root =
      rp_path_replace(empty, "/reports/server", rp_report_guess_mapping(report));

  if (rp_path_lookup(root, "/reports/server/roster/arrivals") == NULL)
    return g_steal_pointer(&root);
  return rp_path_replace(root, "/reports/server/sides/reinforcements", rp_node_new_text("left"));
}

static char *
describe_end(const RpRun *run)
{
  GString *end = g_string_new(rp_outcome_get_name(rp_run_get_outcome(run)));
  RpHealthView view;

  g_string_append_c(end, ':');
  for (int i = 0; rp_run_view_health(run, i, RP_FOREVER - 1, &view); i++)
    g_string_append_printf(end, " %d", (int)view.hp);
  return g_string_free(end, FALSE);
}

static char *
describe_events(const RpRun *run)
{
  GString *log = g_string_new(NULL);

  for (int i = 0; i < rp_run_count_events(run); i++) {
    const RpEvent *event = rp_run_get_event(run, i);

    if (event->kind != RP_EVENT_FAULT)
      g_string_append_printf(log, "%d %s %d %d %d\n", event->tick,
                             rp_event_kind_get_name(event->kind), event->actor, (int)event->amount,
                             (int)event->hp);
  }
  return g_string_free(log, FALSE);
}

static RpProgram *
export_program(RpNode *root)
{
  g_autoptr(RpBuild) build = rp_build_new(root, NULL);
  g_autoptr(GBytes) json = rp_program_write_json(rp_build_get_program(build));

  return rp_program_load_own(json);
}

static RpRun *
start_game(const RpProgram *program)
{
  return rp_run_new(program, &(RpRunOptions){ RP_NONE, .own_cast = true });
}

static void
finish_game(RpRun *run)
{
  rp_run_close(run);
  rp_run_advance(run, RP_FOREVER);
}

static void
test_each_shape_plays_alike_in_the_editor_and_the_game(void)
{
  for (guint i = 0; i < G_N_ELEMENTS(shapes); i++) {
    g_autoptr(RpNode) root = map_shape(shapes[i].name);
    g_autoptr(RpReport) report = load_report(shapes[i].name);
    g_autoptr(GError) error = NULL;
    g_autoptr(RpReportBattle) read = rp_report_to_battle(report, root, NULL, NULL, &error);
    g_autoptr(RpPlayback) playback = NULL;
    g_autoptr(GPtrArray) problems = rp_problems_new();
    g_autoptr(RpProgram) program = export_program(root);
    g_autoptr(RpRun) game = start_game(program);
    g_autofree char *text = rp_test_read(get_fixture(shapes[i].name));
    g_autofree char *end = NULL, *previewed = NULL, *played = NULL;

    g_assert_no_error(error);
    rp_test_assert_round_trip(read->root);
    playback = rp_playback_new(read->root, &(RpPlaybackOptions){ read->battle }, NULL);
    rp_ending_check(read, playback, RP_SEVERITY_ERROR, problems);
    rp_typo_problems_find(read->root, read->battle, problems);
    rp_problems_merge(problems, rp_playback_get_problems(playback));
    rp_test_assert_no_problems(problems);
    g_assert_cmpint(rp_run_push_report(game, NULL, text, strlen(text), NULL), ==, RP_OK);
    finish_game(game);
    g_assert_cmpstr(end = describe_end(game), ==, shapes[i].end);
    previewed = describe_events(rp_playback_get_run(playback));
    g_assert_cmpstr(played = describe_events(game), ==, previewed);
  }
}

typedef RpError (*Push)(RpRun *run, const char *mapping, const char *json, size_t size,
                        RpMessage *message);

/* Hands @run what lies at @path of @report: under its key as a report, or each item as an action.
 */
static void
stream(RpRun *run, RpNode *report, const char *key, gboolean as_actions)
{
  RpNode *value = key != NULL ? rp_node_get(report, key) : report;

  for (guint i = 0; i < (as_actions ? rp_node_get_length(value) : 1); i++) {
    g_autofree char *item = rp_json_format_line(as_actions ? rp_node_get_nth(value, i) : value);
    g_autofree char *json =
        as_actions ? g_strdup(item) : g_strdup_printf("{\"%s\": %s}", key, item);
    RpMessage message;

    (as_actions ? rp_run_push_action : rp_run_push_report)(run, NULL, json, strlen(json), &message);
    g_assert_cmpstr(message.text, ==, "");
    rp_run_advance(run, RP_FOREVER);
  }
}

static void
test_a_game_takes_one_action_at_a_time(void)
{
  /* A shape, and the keys of its roster, its actions and its winner. */
  static const struct {
    guint shape;
    const char *roster, *actions, *winner;
  } cases[] = { { 1 }, { 3, "units", "rounds", "winner" } };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(RpNode) root = map_shape(shapes[cases[i].shape].name);
    g_autoptr(RpProgram) program = export_program(root);
    g_autoptr(RpRun) run = start_game(program);
    g_autofree char *text = rp_test_read(get_fixture(shapes[cases[i].shape].name));
    g_autoptr(RpNode) report = rp_json_read(text, strlen(text), NULL);
    g_autofree char *end = NULL;

    if (cases[i].roster != NULL)
      stream(run, report, cases[i].roster, FALSE);
    stream(run, report, cases[i].actions, TRUE);
    if (cases[i].winner != NULL)
      stream(run, report, cases[i].winner, FALSE);
    g_assert_cmpstr(end = describe_end(run), ==, shapes[cases[i].shape].end);
  }
}

static void
test_a_game_is_told_the_place_and_takes_nothing(void)
{
  static const struct {
    Push push;
    const char *mapping, *json;
    RpError error;
    const char *message;
  } cases[] = {
    { rp_run_push_report, NULL, "{'u': [{'i': 7, 't': 1}],\n'l': [{'a': 7}, {'a': 7, 'd': 3}]}",
      RP_ERROR_MALFORMED, "line 2, column 26, at /l/1/d: No unit has the id \"3\"" },
    { rp_run_push_action, "flat", "{'v': 'lots'}", RP_ERROR_MALFORMED,
      "line 1, column 2, at /v: \"lots\" is not a number that fits in 64 bits" },
    { rp_run_push_report, "flat", "{'error': 503}", RP_ERROR_MALFORMED,
      "the mapping \"flat\" finds no units, actions or winner in this report" },
    { rp_run_push_report, NULL, "{'l': [", RP_ERROR_MALFORMED, "line 1, column 8: " },
    { rp_run_push_report, "flatt", "{}", RP_ERROR_UNKNOWN, "no report mapping called \"flatt\"" },
  };
  g_autoptr(RpNode) root = load_project();
  g_autoptr(RpProgram) program = export_program(root);
  g_autoptr(RpRun) run = start_game(program);

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *json = g_strdelimit(g_strdup(cases[i].json), "'", '"');
    RpMessage message;

    g_assert_cmpint(cases[i].push(run, cases[i].mapping, json, strlen(json), &message), ==,
                    cases[i].error);
    rp_assert_contains(message.text, cases[i].message);
    g_assert_cmpint(rp_run_count_actors(run) + rp_run_count_commands(run), ==, 0);
  }
}

/* Reads a report through a mapping, both with ' for ", where A and B are the cast. */
static RpReportBattle *
read_through(const char *mapping, const char *text, GError **error)
{
  g_autofree char *project = g_strdup_printf(
      "{'riposte': 2, 'battles': {'b': {'cast': {'A': {}, 'B': {'side': 'right'}}}},"
      " 'reports': {'m': {%s}}}",
      mapping);
  g_autofree char *json = g_strdelimit(g_strdup(text), "'", '"');
  g_autoptr(RpNode) root = rp_test_parse(g_strdelimit(project, "'", '"'));
  g_autoptr(RpReport) report = parse_report(json);

  return rp_report_to_battle(report, root, "m", NULL, error);
}

#define BLOWS                                                                                   \
  "'actions': {'attacker': 'a'}, 'results': {'target': 't', 'amount': 'v', 'hp': 'h', 'kind': " \
  "'k'}"
#define UNITS(more)                                                                         \
  "'actions': {'list': 'log', 'attacker': 'a'}, 'results': {'target': 't', 'amount': 'v', " \
  "'kind': 'k'}, "                                                                          \
  "'roster': {'list': 'u', 'id': 'i', 'side': 's', 'max_hp': 'm'" more "}"
#define TWO_UNITS "'u': [{'i': 1, 's': 'left', 'm': 10}, {'i': 2, 's': 'right', 'm': 10}]"

static void
test_selectors_pick_lists_and_values(void)
{
  /* The selectors of the actions and of their skill, the report, and the skills in order. */
  static const char *const cases[][4] = {
    { "1/x", "s", "[{'x': [{'a': 'A', 's': 1}]}, {'x': [{'a': 'A', 's': 2}]}]", "2" },
    { "-1/x", "s", "[{'x': [{'a': 'A', 's': 1}]}, {'x': [{'a': 'A', 's': 2}]}]", "2" },
    { "r/1", "s", "{'r': [{'1': {'a': 'A', 's': 1}}, {'1': {'a': 'A', 's': 2}}]}", "1 2" },
    { "r/1", "s", "{'r': [[7, {'a': 'A', 's': 1}], [8, {'a': 'A', 's': 2}]]}", "1 2" },
    { "k=On|k=7", "s",
      "[{'k': 7, 'a': 'A', 's': 1}, {'k': 'x', 'a': 9}, {'k': 'on', 'a': 'A', 's': 3}]", "1 3" },
    { "k=1|a=A", "s", "[{'k': 1, 'a': 'A', 's': 1}]", "1" },
    { "r/p|r/m", "s",
      "{'r': [{'m': {'a': 'A', 's': 2}, 'p': {'a': 'A', 's': 1}}, {'p': {'a': 'A', 's': 3}}]}",
      "1 2 3" },
    { "p|m", "@list", "{'m': [{'a': 'A'}], 'p': [{'a': 'A'}]}", "p m" },
    { "*/x", "../@key", "{'one': {'x': [{'a': 'A'}]}}", "one" },
    { "", "s|z/-1|z/k=2/v", "[{'a': 'A', 's': 1}, {'a': 'A', 's': '', 'z': [5, 6]}]", "1 6" },
    { "", "z/k=2/v", "[{'a': 'A', 'z': [{'k': 1, 'v': 5}, {'k': 2, 'v': 6}]}]", "6" },
    { "", "x|y=z", "[{'a': 'A', 'x': 1, 'x|y=z': 2}]", "2" },
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *mapping = g_strdup_printf(
        "'actions': {'list': '%s', 'attacker': 'a', 'skill': '%s'}", cases[i][0], cases[i][1]);
    g_autoptr(RpReportBattle) read = read_through(mapping, cases[i][2], NULL);
    RpNode *commands = rp_path_lookup(read->root, "/battles/report/commands");
    g_autoptr(GString) skills = g_string_new(NULL);

    for (guint j = 0; j < rp_node_get_length(commands); j++) {
      g_autofree char *skill = rp_value_format(rp_node_get(rp_node_get_nth(commands, j), "skill"));

      g_string_append_printf(skills, "%s ", skill);
    }
    g_assert_cmpstr(g_strchomp(skills->str), ==, cases[i][3]);
  }
}

static void
test_results_become_commands(void)
{
  /* A mapping, a report, a place in its battle, and what is there. */
  static const char *const cases[][4] = {
    /* Fractions are carried over, and a stated health is rounded up. */
    { BLOWS, "[{'t': 'B', 'v': [0.5, '0,5', 5e-1, 1.9999999]}]", "commands/0/results/0/hits",
      "[{ 'hurt': 0 }, { 'hurt': 1 }, { 'hurt': 0 }, { 'hurt': 2 }]" },
    { BLOWS, "[{'t': 'B', 'v': [10, 13.5, -2.5], 'h': [90, 76, 78.5]}]",
      "commands/0/results/0/hits",
      "[{ 'hurt': 10, 'hp': 90 }, { 'hurt': 14, 'hp': 76 }, { 'heal': 3, 'hp': 79 }]" },
    { UNITS(""), "{" TWO_UNITS ", 'log': [{'t': 2, 'v': [0.5, -7, 9.5]}]}",
      "commands/0/results/0/hits/2", "{ 'hurt': 9 }" },
    { UNITS(""), "{" TWO_UNITS ", 'log': [{'a': 1, 'k': 'revive'}]}", "commands/0",
      "{ 'attacker': '1', 'target': '1', 'hp': 10, 'cmd': 'revive' }" },
    { UNITS(""), "{" TWO_UNITS ", 'log': [{'a': 1}, {'t': 2, 'k': 'enter'}]}", "cast/2/reserve",
      "true" },
    { UNITS(""), "{" TWO_UNITS ", 'log': [{'a': 2, 'k': 'leave'}, {'a': 2, 'k': 'enter'}]}",
      "commands", "[{ 'attacker': '2', 'cmd': 'vanish' }, { 'attacker': '2', 'cmd': 'enter' }]" },
    { UNITS(", 'arrivals': 'log/k=skip'"),
      "{" TWO_UNITS ", 'log': [{'a': 1}, {'k': 'skip', 'a': '?', 'i': 2, 's': 'right', 'm': 4}]}",
      "commands/1",
      "{ 'attacker': '2', 'cmd': 'join', 'as': { 'side': 'right', 'stats': { 'hp': 4, 'max_hp': 4 "
      "} } }" },
    /* Without the target's side, harm is for the other and healing for one's own. */
    { "'actions': {'list': 'log', 'attacker': 'a', 'side': 's'}, 'results': {'target': 't', "
      "'amount': 'v'},"
      "'roster': {'list': 'l', 'right_list': 'r'}",
      "{'l': [{}, {}], 'r': [{}, {}], 'log': [{'a': 1, 's': 'r', 't': [2, 2], 'v': [5, -5]}]}",
      "commands/0/results",
      "[{ 'target': 'left-2', 'hurt': 5 }, { 'target': 'right-2', 'heal': 5 }]" },
    { "'actions': {'attacker': 'a'}, 'results': {'list': 'r', 'target': 't', 'amount': 'v'}",
      "{'a': ['A', 'B'], 'r': [[{'t': 'B', 'v': 1}], [{'t': 'A', 'v': 2}]]}", "commands/1",
      "{ 'attacker': 'B', 'target': 'A', 'hurt': 2 }" },
    { BLOWS ", 'winner': 'w', 'winners': {'1': 'left'}", "{'a': 'A', 'w': 0}", "commands/1",
      "{ 'cmd': 'end', 'winner': 'right' }" },
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GError) error = NULL;
    g_autoptr(RpReportBattle) read = read_through(cases[i][0], cases[i][1], &error);
    g_autofree char *path = g_strconcat("/battles/report/", cases[i][2], NULL);

    g_assert_no_error(error);
    rp_test_assert_json(read->root, path, cases[i][3]);
  }
}

static void
test_a_shape_that_does_not_add_up_is_refused(void)
{
  static const char *const cases[][3] = {
    { BLOWS, "[{'a': 'A'},\n{'t': ['A', 'B'], 'v': [1]}]",
      "line 2, at /1/v: This list must be as long as that of “t”" },
    { BLOWS, "[{'t': 'B', 'v': 1e30}]", "“1e30” is not a number that fits" },
    { UNITS(""), "{'u': [{'i': 1, 's': 1}, {'i': 1, 's': 2}]}", "at /u/1: Both sides have a unit" },
    { UNITS(""), "{'u': [{'i': 1, 's': 1}, {'i': 1, 's': 1}]}", "at /u/1: Another unit also has" },
    { UNITS(", 'final': 'f'"), "{" TWO_UNITS ", 'log': [{'a': 1}], 'f': [3]}",
      "at /f/0: No unit has" },
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GError) error = NULL;

    g_assert_null(read_through(cases[i][0], cases[i][1], &error));
    rp_assert_contains(error->message, cases[i][2]);
  }
}

static void
test_a_final_health_is_compared(void)
{
  g_autoptr(RpNode) mapped = map_shape("formation.json");
  g_autoptr(RpNode) root =
      rp_path_replace(mapped, "/reports/server/kinds/success", rp_node_new_text("hurt"));
  g_autoptr(RpReport) report = load_report("formation.json");
  g_autoptr(RpReportBattle) read = rp_report_to_battle(report, root, NULL, NULL, NULL);
  g_autoptr(RpPlayback) playback =
      rp_playback_new(read->root, &(RpPlaybackOptions){ read->battle }, NULL);
  g_autoptr(GPtrArray) problems = rp_problems_new();

  rp_ending_check(read, playback, RP_SEVERITY_ERROR, problems);
  g_assert_cmpuint(problems->len, ==, 1);
  rp_assert_contains(((RpProblem *)problems->pdata[0])->message,
                     "71 ends with 230 health, but its actions leave 130");
}

static void
test_a_projects_own_end_is_not_played_for_the_winner(void)
{
  g_autoptr(RpNode) plain = load_project();
  g_autoptr(RpNode) root =
      rp_path_replace(plain, "/moves/end", rp_node_new_record(&rp_move_type, NULL, 0));
  g_autoptr(RpReport) report = load_report("nested.json");
  g_autoptr(RpReportBattle) read = rp_report_to_battle(report, root, NULL, NULL, NULL);

  g_assert_cmpuint(rp_node_get_length(rp_path_lookup(read->root, "/battles/report/commands")), ==,
                   6);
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
  g_test_add_func("/reports/each-shape-plays-alike-in-the-editor-and-the-game",
                  test_each_shape_plays_alike_in_the_editor_and_the_game);
  g_test_add_func("/reports/a-game-takes-one-action-at-a-time",
                  test_a_game_takes_one_action_at_a_time);
  g_test_add_func("/reports/a-game-is-told-the-place-and-takes-nothing",
                  test_a_game_is_told_the_place_and_takes_nothing);
  g_test_add_func("/reports/selectors-pick-lists-and-values", test_selectors_pick_lists_and_values);
  g_test_add_func("/reports/results-become-commands", test_results_become_commands);
  g_test_add_func("/reports/a-shape-that-does-not-add-up-is-refused",
                  test_a_shape_that_does_not_add_up_is_refused);
  g_test_add_func("/reports/a-final-health-is-compared", test_a_final_health_is_compared);
  g_test_add_func("/reports/a-projects-own-end-is-not-played-for-the-winner",
                  test_a_projects_own_end_is_not_played_for_the_winner);
  g_test_add_func("/reports/a-mapping-fits-only-where-it-finds-ids",
                  test_a_mapping_fits_only_where_it_finds_ids);
  return g_test_run();
}
