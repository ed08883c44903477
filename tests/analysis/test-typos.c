/* Typos: each is a problem that suggests what was meant, and notes raise no alarm. */
#include "analysis/checks/check.h"
#include "analysis/checks/typo-problems.h"
#include "support/fixtures.h"

#define STEP(members) "'moves': {'m': {'steps': [{" members "}]}}"
#define WHEN(condition) STEP("'do': 'wait', 'when': '" condition "'")
#define HERO(members) "'characters': {'hero': {" members "}}"
#define BATTLE(actor, commands) \
  "'battles': {'b': {'cast': {'A': {" actor "}}, 'commands': [" commands "]}}"
#define MACHINE(row) \
  "'machines': {'mind': {'states': {'idle': {}, 'angry': {}}, 'transitions': [{" row "}]}}"

typedef struct {
  const char *name;
  const char *sections; /* with ' for ", and ` for a quotation mark within an expression */
  const char *path;     /* of the only typo; NULL for none */
  const char *words;
} Case;

/* clang-format off */
static const Case cases[] = {
  { "key", "'moves': {'m': {'critcal': 5}}", "/moves/m/critcal", "Did you mean “critical”?" },
  { "section", "'charaters': {}", "/charaters", "“characters”" },
  { "swapped-letters", STEP("'do': 'wait', 'sm': 5"), "/moves/m/steps/0/sm", "“ms”" },
  { "camel-case", BATTLE("'fixedFacing': true", ""), "/battles/b/cast/A/fixedFacing", "“fixed_facing”" },
  { "synonym", STEP("'do': 'fade', 'alpha': 5"), "/moves/m/steps/0/alpha", "“opacity”" },
  { "misspelt-synonym", STEP("'do': 'wait', 'durration': 5"), "/moves/m/steps/0/durration", "“ms”" },
  { "title", STEP("'do': 'wait', '条件': 0"), "/moves/m/steps/0/条件", "“when”" },
  { "key-of-another-step", STEP("'do': 'wait', 'clip': 'run'"), "/moves/m/steps/0/clip", "“Wait” does not read" },
  { "stat-outside-stats", HERO("'hp': 900"), "/characters/hero/hp", "belongs in “stats”" },
  { "notes", "'$schema': 'x', 'author': 'Kim', " HERO("'note': 'x', 'role': 'tank', 'level': 3, '_size': 1, 'x-shadow': 1") ","
             STEP("'do': 'wait', 'name': 'pause', 'why': 'x', 'comment': 'x', 'todo': 'x', 'ticket': 41") },

  { "key-of-many-commands", BATTLE("", "{'attacker': 'A'}, {'attacker': 'A', 'hael': 5}, {'hael': 6}"),
    "/battles/b/commands/1/hael", "“heal”" },
  { "key-of-a-hit", BATTLE("", "{}, {'results': [{'target': 'A', 'hits': [{'hurtt': 5}]}]}"),
    "/battles/b/commands/1/results/0/hits/0/hurtt", "“hurt”" },
  { "own-key-in-one-command", WHEN("cmd.combo") "," BATTLE("", "{'combo': 1}, {'Combo': 2}, {'comboo': 2}"),
    "/battles/b/commands/2/comboo", "“combo”" },
  { "word-for-a-number", WHEN("cmd.backstab") "," BATTLE("", "{'backstab': 1}, {'backstab': 'yes'}"),
    "/battles/b/commands/1/backstab", "“yes” is no number" },
  { "word-for-a-text", WHEN("cmd.element == `fire`") "," BATTLE("", "{'element': 'ice'}") },
  { "own-keys", WHEN("cmd.sound") "," BATTLE("", "{'sound': 1, 'target': 'A', 'targets': 1, 'uid': 7}") },

  { "tab-in-a-name", "'moves': {'a\\tb': {'steps': [{'do': 'damage'}]}}", "/moves/a\tb", "one line" },
  { "line-break-in-a-name", STEP("'do': 'send', 'event': 'a\\nb'"), "/moves/m/steps/0/event", "one line" },

  { "stat-in-capitals", HERO("'stats': {'HP': 900}"), "/characters/hero/stats/HP", "“hp”" },
  { "stat-in-capitals-that-is-read", HERO("'stats': {'HP': 900}") "," WHEN("self.HP"), "/characters/hero/stats/HP", "“hp”" },
  { "maximum", BATTLE("'stats': {'maxHp': 900}", ""), "/battles/b/cast/A/stats/maxHp", "“max_hp”" },
  { "stat-of-automatic-turns", HERO("'stats': {'attack': 9}"), "/characters/hero/stats/attack", "“atk”" },
  { "stat-of-an-actor", HERO("'stats': {'shield': 1}") "," WHEN("self.shield") "," BATTLE("'stats': {'sheild': 2}", ""),
    "/battles/b/cast/A/stats/sheild", "“shield”" },
  { "stat-of-a-step", STEP("'do': 'set', 'stat': 'speeed'"), "/moves/m/steps/0/stat", "“speed”" },
  { "stat-of-a-command", BATTLE("", "{}, {'changes': {'Def': 1}}"), "/battles/b/commands/1/changes/Def", "“def”" },
  { "status", "'statuses': {'poison': {}}," BATTLE("", "{}, {'status': ['posion']}"), "/battles/b/commands/1/status/0", "“poison”" },
  { "stats-of-the-game", HERO("'stats': {'mp': 1, 'max_mp': 1, 'xp': 1, 'dex': 1, 'atk': 1, 'matk': 1}") },
  { "stat-that-is-read", HERO("'stats': {'rage': 1}") "," WHEN("target.Rage"), "/moves/m/steps/0/when", "Did you mean “rage”?" },
  { "fact", WHEN("self.distanse"), "/moves/m/steps/0/when", "Did you mean “distance”?" },

  { "command-key", WHEN("!cmd.mis"), "/moves/m/steps/0/when", "Did you mean “miss”?" },
  { "command-key-in-capitals", WHEN("cmd.Crit"), "/moves/m/steps/0/when", "“crit”" },
  { "command-key-by-its-title", WHEN("cmd.damage > 5"), "/moves/m/steps/0/when", "“hurt”" },
  { "own-command-key", WHEN("cmd.cobmo") "," BATTLE("", "{'combo': 1}"), "/moves/m/steps/0/when", "“combo”" },
  { "field-that-is-no-value", WHEN("cmd.together"), "/moves/m/steps/0/when", "cannot read" },
  { "key-of-the-game", WHEN("cmd.element == `fire`") },
  { "state", MACHINE("") "," WHEN("`Angry` == target.state"), "/moves/m/steps/0/when", "Did you mean “angry”?" },
  { "state-in-a-row", MACHINE("'when': 'self.state != `idel`'"), "/machines/mind/transitions/0/when", "“idle”" },
  { "character", HERO("") "," WHEN("target.character == `heor`"), "/moves/m/steps/0/when", "“hero”" },
  { "move", WHEN("cmd.cmd == `atack`"), "/moves/m/steps/0/when", "“attack”" },
  { "names", MACHINE("") "," HERO("'id': 'Hero'") "," WHEN("self.state == `idle` && cmd.cmd == `heal` && self.character == `Hero`") },

  { "health-of-a-character", HERO("'stats': {'hp': 50, 'max_hp': 40}") "," BATTLE("'character': 'hero'", ""),
    "/characters/hero/stats/hp", "50 is cut to the maximum of 40" },
  { "health-of-an-actor", HERO("'id': 7, 'stats': {'max_hp': 40}") "," BATTLE("'character': 7, 'stats': {'hp': 41}", ""),
    "/battles/b/cast/A/stats/hp", "41 is cut" },
  { "maximum-of-an-actor", HERO("'stats': {'hp': 50}") "," BATTLE("'character': 'hero', 'stats': {'max_hp': 9}", ""),
    "/battles/b/cast/A/stats/max_hp", "maximum of 9" },
  { "health-without-a-maximum", HERO("'stats': {'hp': 50}") "," BATTLE("'character': 'hero', 'stats': {'hp': 900}", "") },
};
/* clang-format on */

static RpNode *
parse_sections(const char *sections)
{
  g_autoptr(GString) json = g_string_new(NULL);

  g_string_printf(json, "{'riposte': 1, %s}", sections);
  g_string_replace(json, "'", "\"", 0);
  g_string_replace(json, "`", "\\\"", 0);
  return rp_test_parse(json->str);
}

static void
test_case(gconstpointer data)
{
  const Case *expected = data;
  g_autoptr(RpNode) root = parse_sections(expected->sections);
  g_autoptr(GPtrArray) problems = rp_problems_new();

  rp_typo_problems_find(root, NULL, problems);
  if (expected->path != NULL) {
    const RpProblem *typo = problems->len > 0 ? problems->pdata[0] : NULL;

    g_assert_nonnull(typo);
    g_assert_cmpstr(typo->path, ==, expected->path);
    rp_assert_contains(typo->message, expected->words);
    g_ptr_array_remove_index(problems, 0);
  }
  rp_test_assert_no_problems(problems);
}

static void
test_a_dangling_name_suggests_the_nearest(void)
{
  static const char *const rows[][3] = {
    { MACHINE("'event': 'hurt', 'to': 'angyr'"), "/machines/mind/transitions/0/to", "angry" },
    { MACHINE("'event': 'hurt', 'from': ['Idle'], 'to': 'angry'"),
      "/machines/mind/transitions/0/from", "idle" },
    { BATTLE("", "{'attacker': 'a'}"), "/battles/b/commands/0/attacker", "A" },
    { STEP("'do': 'call', 'move': 'dash strike'"), "/moves/m/steps/0/move", "dash-strike" },
  };

  for (guint i = 0; i < G_N_ELEMENTS(rows); i++) {
    g_autoptr(RpNode) root = parse_sections(rows[i][0]);
    g_autoptr(GPtrArray) problems = rp_check_project(root, NULL, NULL);
    g_autofree char *question = g_strdup_printf("Did you mean “%s”?", rows[i][2]);

    rp_assert_contains(rp_test_find_problem(problems, "unknown-reference", rows[i][1])->message,
                       question);
  }
}

static void
test_a_step_that_gives_too_much_health(void)
{
  static const char *const rows[][2] = {
    { "{'do': 'set', 'stat': 'hp', 'value': 101}", "/moves/m/steps/0/value" },
    { "{'do': 'revive', 'who': 'target', 'amount': 101}", "/moves/m/steps/0/amount" },
    { "{'do': 'set', 'stat': 'hp', 'value': 100}, {'do': 'set', 'stat': 'hp', 'value': 'self.hp + "
      "9'}" },
  };

  for (guint i = 0; i < G_N_ELEMENTS(rows); i++) {
    g_autofree char *sections = g_strdup_printf(
        "'moves': {'m': {'steps': [%s]}}, 'battles': {'b': {'cast': {'A': {}, 'B': {}}, "
        "'commands': ["
        "{'target': 'B', 'hurt': 100}, {'attacker': 'A', 'target': ['A', 'B'], 'cmd': 'm'}]}}",
        rows[i][0]);
    g_autoptr(RpNode) root = parse_sections(sections);
    g_autoptr(GPtrArray) problems = rp_check_project(root, NULL, NULL);
    const RpProblem *problem = rp_test_find_problem(problems, "health-above-maximum", NULL);

    g_assert_cmpstr(problem != NULL ? problem->path : NULL, ==, rows[i][1]);
  }
}

static void
test_one_battle_leaves_the_others_out(void)
{
  g_autoptr(RpNode) root = parse_sections("'battles': {'a': {'sede': 1}, 'b': {'sede': 1}}");
  g_autoptr(GPtrArray) problems = rp_problems_new();

  rp_typo_problems_find(root, "b", problems);
  g_assert_cmpuint(problems->len, ==, 1);
  g_assert_nonnull(rp_test_find_problem(problems, "unread-key", "/battles/b/sede"));
}

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *path = g_strconcat("/typos/", cases[i].name, NULL);

    g_test_add_data_func(path, &cases[i], test_case);
  }
  g_test_add_func("/typos/a-dangling-name-suggests-the-nearest",
                  test_a_dangling_name_suggests_the_nearest);
  g_test_add_func("/typos/a-step-that-gives-too-much-health",
                  test_a_step_that_gives_too_much_health);
  g_test_add_func("/typos/one-battle-leaves-the-others-out", test_one_battle_leaves_the_others_out);
  return g_test_run();
}
