/* Commands and cast entries, spelled in every odd way, are refused by all or play the same through
 * a project, a command file, C and JavaScript. */
#include <string.h>

#include "compile/build.h"
#include "import/commands.h"
#include "model/document/document.h"
#include "model/tree/path.h"
#include "support/fixtures.h"

#define N_CASES 600
#define N_THROUGH_THE_CLI 40
#define REFUSED "refused"
#define ONE_OF(...) ((const char *const[]){ __VA_ARGS__, NULL })

/* The move "probe" lets the log show what a command's keys, and an actor's, were read as. */
/* clang-format off */
static const char project[] = RP_JSON({ "riposte": 2,
  "statuses": { "burn": {}, "7": {} },
  "arenas": { "yard": { "grid": { "rows": ["......", "..#...", "......", "......"] } } },
  "moves": { "probe": { "id": 12, "steps": [
    { "do": "damage" }, { "do": "wait", "ms": 50 }, { "do": "damage" },
    { "do": "heal", "amount": "abs(cmd.power % 1000) + cmd.round + self.mp + self.x" },
    { "do": "notify", "name": "fire", "when": "cmd.element == 'fire'" } ] } },
  "characters": { "monk": { "id": 5, "stats": { "hp": 5000, "mp": 3 } } },
  "battles": { "b": { "arena": "yard", "cast": {
    "A": { "character": "monk", "cell": [0, 0] },
    "B": { "character": "monk", "side": "right", "cell": [5, 3] }
    ENTRY }, "commands": [COMMANDS] } } });
/* clang-format on */

/* It comes first, for the command under test to start together with. */
static const char opening[] = RP_JSON({ "attacker" : "B", "target" : "A", "hurt" : 1 });

static const char *const *const amounts =
    ONE_OF("310", "310.0", "3.1e2", "\"310\"", "\" 1,370 \"", "\"7.0\"", "\"３１\"", "\"−5\"",
           "-40", "0", "\"0\"", "\"3.10E+02\"", "\"\"", "null", "\"1 000\"", "9223372036854775807");
static const char *const *const truths =
    ONE_OF("true", "false", "1", "0", "1.0", "\"0\"", "\"false\"", "\" Yes \"", "\"TRUE\"",
           "\"是\"", "\"\"", "null");
static const char *const *const actors =
    ONE_OF("\"A\"", "\"B\"", "1001", "\"1001\"", "1001.0", "\"\\u0041\"");
static const char *const *const cells = ONE_OF("[3, 1]", "[4.0, \"2\"]", "\"1, 3\"", "\"(2;2)\"");
static const char *const *const statuses = ONE_OF("\"burn\"", "7", "[\"burn\", 7]", "[]", "\"\"");
static const char *const *const stats =
    ONE_OF("{\"mp\": 4}", "{\"mp\": \"-2\", \"max_hp\": 6e3}", "{}", "null", "\"\"");
/* These are wrong for most keys. */
static const char *const *const strays =
    ONE_OF("12.5", "\"1.000\"", "\"1.37E+03\"", "\"22x\"", "true", "[]", "[null]", "{}", "-1", "2",
           "[1, 2, 3]", "[2000, 0]", "\" \"", "1e18", "{\"mp\": 0.5}", "[[]]", "\"Z\"");

static const char *
pick(GRand *dice, const char *const *choices)
{
  return choices[g_rand_int_range(dice, 0, (int)g_strv_length((char **)choices))];
}

static gboolean
happens(GRand *dice, int percent)
{
  return g_rand_int_range(dice, 0, 100) < percent;
}

static void
add_key(GString *json, GRand *dice, const char *key)
{
  g_autofree char *loud = g_ascii_strup(key, happens(dice, 50) ? 1 : -1);
  const char *space = pick(dice, ONE_OF("", "", "", "", " ", "\\t"));

  if (json->str[json->len - 1] != '{')
    g_string_append(json, ", ");
  if (happens(dice, 20))
    g_string_append_printf(json, "\"%s%s%s%s\": ", space, loud, key + strlen(loud), space);
  else
    g_string_append_printf(json, "\"%s%s\": ", key, space);
}

/* Now and then the value is a stray, or the key comes twice. A game plays a move, character or
 * status that its program lacks in a way of its own, so no stray is read as one. */
static void
add_member(GString *json, GRand *dice, int percent, const char *key, const char *const *values)
{
  const char *const *wrong = g_strv_contains(ONE_OF("cmd", "character", "status", "cure"), key)
                                 ? ONE_OF("12.5", "true", "[null]", "{}")
                                 : strays;

  for (; happens(dice, percent); percent = 1) {
    add_key(json, dice, key);
    g_string_append(json, pick(dice, happens(dice, 2) ? wrong : values));
  }
}

static void
add_hit(GString *json, GRand *dice)
{
  add_member(json, dice, 70, "hurt", amounts);
  add_member(json, dice, 25, "heal", amounts);
  add_member(json, dice, 20, "crit", truths);
  add_member(json, dice, 15, "miss", truths);
  add_member(json, dice, 10, "hp", amounts);
}

static void
add_outcome(GString *json, GRand *dice)
{
  add_hit(json, dice);
  add_member(json, dice, 20, "status", statuses);
  add_member(json, dice, 10, "cure", statuses);
  add_member(json, dice, 15, "changes", stats);
}

static void
add_list(GString *json, GRand *dice, const char *key, void (*add_members)(GString *, GRand *))
{
  if (!happens(dice, 35))
    return;
  add_key(json, dice, key);
  g_string_append_c(json, '[');
  for (int left = g_rand_int_range(dice, 0, 3); left > 0; left--) {
    g_string_append_c(json, '{');
    add_members(json, dice);
    g_string_append(json, left > 1 ? "}, " : "}");
  }
  g_string_append_c(json, ']');
}

static void
add_result(GString *json, GRand *dice)
{
  add_member(json, dice, 97, "target", actors);
  add_outcome(json, dice);
  add_list(json, dice, "hits", add_hit);
}

static char *
make_command(GRand *dice)
{
  GString *json = g_string_new("{");

  add_member(json, dice, 100, "attacker", actors);
  add_member(json, dice, 90, "target",
             happens(dice, 60) ? actors : ONE_OF("[\"B\", 1001]", "[\"A\", \"B\", \"A\"]"));
  add_member(json, dice, 85, "cmd", ONE_OF("\"probe\"", "12", "\"12\"", "\"walk\"", "\"\""));
  add_outcome(json, dice);
  add_list(json, dice, "results", add_result);
  add_list(json, dice, "hits", add_hit);
  add_member(json, dice, 20, "together", truths);
  add_member(json, dice, 20, "round", ONE_OF("3", "\"4\"", "5.0", "null"));
  add_member(json, dice, 15, "event", ONE_OF("\"go\"", "9", "\"\""));
  add_member(json, dice, 30, "path", ONE_OF("\"2266\"", "2663", "\"6, 2\"", "\"\""));
  add_member(json, dice, 20, "cell", cells);
  add_member(json, dice, 20, "slide", truths);
  add_member(json, dice, 50, "power",
             happens(dice, 50) ? amounts : ONE_OF("-12.9", "\"007\"", "\"true\"", "[1]", "0.5"));
  add_member(json, dice, 30, "element", ONE_OF("\"fire\"", "\"Fire\"", "3"));
  g_string_append(json, happens(dice, 10) ? ", /* the end */ }" : "}");
  return g_string_free(json, FALSE);
}

static char *
make_entry(GRand *dice)
{
  GString *json = g_string_new("{");

  add_member(json, dice, 80, "character", ONE_OF("\"monk\"", "5", "\"5\"", "\"\""));
  add_member(json, dice, 60, "side", ONE_OF("\"right\"", "\" Right\"", "\"LEFT\"", "null"));
  add_member(json, dice, 30, "at", ONE_OF("[100, 90]", "\"130x40\""));
  add_member(json, dice, 20, "slot", ONE_OF("2", "\"3\""));
  add_member(json, dice, 40, "cell", cells);
  add_member(json, dice, 10, "reserve", truths);
  add_member(json, dice, 20, "through", truths);
  add_member(json, dice, 20, "vehicle", truths);
  add_member(json, dice, 20, "encounter", ONE_OF("1", "\"2\""));
  add_member(json, dice, 20, "trigger", ONE_OF("\"door\"", "4"));
  add_member(json, dice, 40, "stats", stats);
  add_member(json, dice, 10, "note", strays);
  return g_string_free(g_string_append_c(json, '}'), FALSE);
}

/* With a NULL @entry, the actor 1001 is not in the cast. */
static char *
write_project(const char *entry, const char *commands)
{
  GString *text = g_string_new(project);
  g_autofree char *member = entry != NULL ? g_strconcat(", \"1001\": ", entry, NULL) : g_strdup("");

  g_string_replace(text, "ENTRY", member, 1);
  g_string_replace(text, "COMMANDS", commands, 1);
  return g_string_free(text, FALSE);
}

static RpNode *
parse_project(const char *entry, const char *commands)
{
  g_autofree char *text = write_project(entry, commands);

  return rp_document_parse(text, strlen(text), NULL);
}

/* odd-commands.js writes the same. */
static char *
transcribe(RpRun *run)
{
  GString *text = g_string_new(NULL);
  const RpEvent *event;

  rp_run_close(run);
  rp_run_advance(run, RP_FOREVER);
  for (int i = 0; (event = rp_run_get_event(run, i)) != NULL; i++) {
    const char *actor = rp_run_get_actor_name(run, event->actor);

    g_string_append_printf(text, "%d %s %s %" G_GINT64_FORMAT " %" G_GINT64_FORMAT " %d %s; ",
                           event->tick, rp_event_kind_get_name(event->kind), actor ? actor : "-",
                           event->amount, event->hp, event->crit, event->name ? event->name : "-");
  }
  return g_string_free(text, FALSE);
}

static char *
play_root(RpNode *root)
{
  g_autoptr(RpBuild) build = root != NULL ? rp_build_new(root, &(RpBuildOptions){ "b" }) : NULL;
  g_autoptr(RpRun) run = NULL;

  if (build == NULL)
    return g_strdup(REFUSED);
  for (guint i = 0; i < rp_build_get_problems(build)->len; i++) {
    if (((RpProblem *)rp_build_get_problems(build)->pdata[i])->severity == RP_SEVERITY_ERROR)
      return g_strdup(REFUSED);
  }
  run = rp_run_new(rp_build_get_program(build), NULL);
  rp_run_push_stored(run);
  return transcribe(run);
}

static char *
play_as_project(const char *entry, const char *commands)
{
  g_autoptr(RpNode) root = parse_project(entry, commands);

  return play_root(root);
}

static char *
play_as_file(const char *entry, const char *file)
{
  g_autoptr(RpNode) bare = parse_project(entry, "");
  g_autoptr(RpNode) commands = rp_commands_parse(file, strlen(file), NULL, NULL);
  g_autoptr(RpNode) root = bare != NULL && commands != NULL
                               ? rp_path_replace(bare, "/battles/b/commands", rp_node_ref(commands))
                               : NULL;

  return play_root(root);
}

static char *
play_in_c(const RpProgram *program, const char *entry, const char *file)
{
  g_autoptr(RpRun) run = rp_run_new(program, NULL);

  if (rp_run_join_json(run, "1001", entry, strlen(entry), NULL) != RP_OK ||
      rp_run_push_json(run, file, strlen(file), NULL) != RP_OK)
    return g_strdup(REFUSED);
  return transcribe(run);
}

static void
assert_same_in_javascript(const RpBuild *build, const char *cases, const char *transcripts)
{
  GBytes *bytes = rp_build_get_bytes(build);
  g_autoptr(RpTestOutput) output = NULL;
  g_auto(GStrv) wanted = g_strsplit(transcripts, "\n", -1);
  g_auto(GStrv) lines = NULL;

  g_assert_true(g_file_set_contents(rp_test_path("program.bin"), g_bytes_get_data(bytes, NULL),
                                    (gssize)g_bytes_get_size(bytes), NULL));
  output = rp_test_run(ONE_OF("node", g_test_get_filename(G_TEST_DIST, "web/odd-commands.js", NULL),
                              g_test_get_filename(G_TEST_BUILT, "../src/web/riposte.wasm", NULL),
                              rp_test_path("program.bin"), rp_test_write("cases.txt", cases)));
  g_assert_cmpstr(output->err, ==, "");
  lines = g_strsplit(output->out, "\n", -1);
  for (guint i = 0; wanted[i] != NULL; i++)
    g_assert_cmpstr(lines[i], ==, wanted[i]);
}

static void
assert_same_through_the_cli(const char *commands)
{
  g_autofree char *whole = write_project("{}", commands);
  g_autofree char *bare = write_project("{}", "");
  g_autofree char *file = g_strconcat("[", commands, "]", NULL);
  g_autoptr(RpTestOutput) stored =
      rp_test_cli("run", rp_test_write("whole.riposte.json", whole), "--json");
  g_autoptr(RpTestOutput) given =
      rp_test_cli("run", rp_test_write("bare.riposte.json", bare), "--json", "--commands",
                  rp_test_write("c.json", file));

  rp_assert_contains(stored->out, "\"damage\"");
  g_assert_cmpstr(given->out, ==, stored->out);
}

static void
test_every_way_in_reads_alike(void)
{
  g_autoptr(GRand) dice = g_rand_new_with_seed(16);
  g_autoptr(RpNode) root = parse_project(NULL, "");
  g_autoptr(RpBuild) build = rp_build_new(root, NULL);
  g_autoptr(GString) cases = g_string_new(NULL);
  g_autoptr(GString) transcripts = g_string_new(NULL);
  g_autoptr(GString) sound = g_string_new(NULL);
  int n_played = 0;

  for (int i = 0; i < N_CASES; i++) {
    g_autofree char *entry = make_entry(dice);
    g_autofree char *command = make_command(dice);
    g_autofree char *commands = g_strconcat(opening, ", ", command, NULL);
    g_autofree char *file = g_strconcat("[", commands, "]", NULL);
    g_autofree char *in_c = play_in_c(rp_build_get_program(build), entry, file);
    g_autofree char *as_project = play_as_project(entry, commands);
    g_autofree char *as_file = play_as_file(entry, file);

    if (!g_str_equal(as_project, in_c) || !g_str_equal(as_file, in_c))
      g_error("%s\n%s\nproject: %s\nfile: %s\nC: %s", entry, command, as_project, as_file, in_c);
    g_string_append_printf(cases, "%s\n%s\n", entry, file);
    g_string_append_printf(transcripts, "%s\n", in_c);
    if (!g_str_equal(in_c, REFUSED) && ++n_played <= N_THROUGH_THE_CLI &&
        strstr(command, "walk") == NULL)
      g_string_append_printf(sound, "%s,\n", command);
  }
  g_test_message("%d of %d cases play", n_played, N_CASES);
  g_assert_cmpint(n_played, >, N_CASES / 2);
  g_assert_cmpint(n_played, <, N_CASES * 9 / 10);
  assert_same_in_javascript(build, cases->str, transcripts->str);
  assert_same_through_the_cli(sound->str);
}

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  g_test_add_func("/odd-commands/every-way-in-reads-alike", test_every_way_in_reads_alike);
  return g_test_run();
}
