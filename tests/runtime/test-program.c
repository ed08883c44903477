/* The two forms of a program: they play alike, and what is wrong with one is named.
 *
 * With --freeze FOLDER, this writes the programs of the current format that programs/ holds. */
#include "battles.h"
#include "compile/program-schema.h"
#include "compile/program-writer.h"
#include "model/editing/edits.h"
#include "model/fields/types.h"
#include "model/json/json.h"
#include "runtime/program/format.h"

#define TICKS_BETWEEN_SCENES 53
#define TICKS_COMPARED 2000

static const char *const examples[] = { "duel", "cards", "raid", "boss", "walk", "siege" };

static const char *
get_text(GBytes *bytes)
{
  return g_bytes_get_data(bytes, NULL);
}

/* Takes @root. */
static GBytes *
compile_json(RpNode *root)
{
  g_autoptr(RpBuild) build = rp_build_new(root, NULL);

  rp_node_unref(root);
  return rp_program_write_json(rp_build_get_program(build));
}

static RpNode *
load_example(const char *name)
{
  g_autofree char *path = rp_test_get_example(name);

  return rp_test_load(path);
}

static char *
describe_event(const RpEvent *event)
{
  return g_strdup_printf(
      "%d %d %d %d %d %d %d %d %d %d %" G_GINT64_FORMAT " %" G_GINT64_FORMAT " %s %s %s",
      event->tick, event->kind, event->actor, event->source, event->cause, event->command,
      event->step, event->row, event->fault, event->crit, event->amount, event->hp,
      event->name != NULL ? event->name : "-", event->from != NULL ? event->from : "-",
      event->to != NULL ? event->to : "-");
}

static char *
describe_battles(const RpProgram *program)
{
  GString *text = g_string_new(NULL);

  for (int battle = 0; battle < rp_program_count(program, RP_THING_BATTLE); battle++) {
    g_autoptr(RpRun) run =
        rp_run_new(program, &(RpRunOptions){ battle, .detail = RP_DETAIL_REASONS });

    rp_run_play_stored(run);
    for (int i = 0; i < rp_run_count_events(run); i++) {
      g_autofree char *event = describe_event(rp_run_get_event(run, i));

      g_string_append_printf(text, "%s\n", event);
    }
    for (int tick = 0; tick < MIN(rp_run_get_duration(run), TICKS_COMPARED);
         tick += TICKS_BETWEEN_SCENES) {
      g_autofree char *scene = rp_test_describe_scene(run, tick);

      g_string_append(text, scene);
    }
  }
  g_assert_cmpuint(text->len, >, 0);
  return g_string_free(text, FALSE);
}

static void
assert_play_alike(const RpProgram *program, GBytes *bytes)
{
  g_autoptr(RpProgram) other = rp_program_load_own(bytes);
  g_autofree char *expected = describe_battles(program);
  g_autofree char *played = describe_battles(other);

  g_assert_cmpstr(played, ==, expected);
}

/* Takes @root. */
static void
assert_both_forms_play_alike(RpNode *root)
{
  g_autoptr(RpBuild) build = rp_build_new(root, NULL);
  g_autoptr(GBytes) json = rp_program_write_json(rp_build_get_program(build));
  g_autoptr(RpProgram) loaded = rp_program_load_own(json);
  g_autoptr(GBytes) json_again = rp_program_write_json(loaded);

  g_assert_cmpstr(get_text(json_again), ==, get_text(json));
  assert_play_alike(loaded, rp_build_get_bytes(build));
  rp_node_unref(root);
}

static void
test_both_forms_play_as_the_project_does(void)
{
  for (guint i = 0; i < G_N_ELEMENTS(examples); i++)
    assert_both_forms_play_alike(load_example(examples[i]));
}

/* Names that JSON must escape, that are alike across sprites and machines, or that are words of the
 * format; ids; numbers past 53 bits; and what a command may repeat. */
static RpNode *
new_awkward_duel(void)
{
  return rp_test_duel(
      "/sprites/鸣\"\\",
      J({ "clips" : { "x" : {}, "combo" : { "frames" : 2, "pingpong" : true } } }), "/machines/a",
      J({ "states" : { "other" : {}, "stat" : {} } }), MACHINE, J({
        "states" : {
          "stat" : {},
          "other" :
              { "enter" : [ { "do" : "call", "move" : "heal" }, { "do" : "notify", "name" : "" } ] }
        },
        "transitions" : [ { "event" : "hurt", "to" : "other", "when" : "self.state == \"stat\"" } ]
      }),
      "/moves/probe", J({
        "id" : 7,
        "steps" : [
          { "do" : "effect", "sprite" : "鸣\"\\", "clip" : "combo", "ms" : "cmd.time * 3" },
          { "do" : "damage", "amount" : "9007199254740993 % 1000", "when" : "cmd.mood == \"+\"" },
          { "do" : "damage" }, { "do" : "call", "move" : "attack" }
        ]
      }),
      "/battles/b/seed", "-9007199254740993", COMMANDS, J([ {
        "attacker" : "A",
        "target" : [ "B", "C" ],
        "cmd" : 7,
        "hp" : 0,
        "status" : "burn",
        "cure" : "burn",
        "time" : 100,
        "mood" : "+"
      } ]),
      NULL);
}

static void
test_awkward_names_and_numbers_survive(void)
{
  assert_both_forms_play_alike(new_awkward_duel());
}

/* A sum nests once for each operator, far past what other JSON may. */
static void
test_the_longest_expression_survives(void)
{
  g_autoptr(GString) steps = g_string_new("[{\"do\": \"wait\", \"ms\": \"1");

  for (int i = 1; i < 250; i++)
    g_string_append(steps, "+1");
  g_string_append(steps, "\"}]");
  g_autoptr(RpPlayback) playback =
      rp_test_play_duel(PROBE, steps->str, COMMANDS, J([ { "attacker" : "A", "cmd" : "probe" } ]));

  g_assert_cmpint(rp_run_get_ticks(rp_playback_get_run(playback)), ==, 15);
  assert_both_forms_play_alike(rp_node_ref(rp_build_get_root(rp_playback_get_build(playback))));
}

static void
test_steps_read_as_a_designer_wrote_them(void)
{
  g_autoptr(GBytes) json = compile_json(new_awkward_duel());
  g_autoptr(RpNode) program = rp_json_read(get_text(json), g_bytes_get_size(json), NULL);

  rp_test_assert_json(program, "/moves/0/steps/0/clip", "['鸣\\'\\\\', 'combo']");
  rp_test_assert_json(program, "/moves/0/steps/0/ticks", "['ticks', ['*', ['key', 'time'], 3]]");
  rp_test_assert_json(program, "/moves/0/steps/1/when", "['==', ['text-key', 'mood'], '+']");
  rp_test_assert_json(
      program, "/moves/0/steps/2",
      "{ 'do': 'damage', 'who': 'target', 'share': 1, 'wait': true, 'delay': 0, 'overlap': 0 }");
  rp_test_assert_json(program, "/ids", "[{ 'id': '7', 'move': 'probe' }]");
  rp_assert_contains(get_text(json), "\"ease\": \"in-out\" }], \"ticks\": 17");
}

/* As a formatter might leave it, and with its terminator, as a string in a game's source has. */
static void
test_a_reformatted_program_plays_alike(void)
{
  g_autoptr(GBytes) json = compile_json(new_awkward_duel());
  g_autoptr(RpProgram) program = rp_program_load_own(json);
  g_autoptr(RpTestOutput) sorted = rp_test_run(
      (const char *const[]){ "/usr/bin/python3", "-m", "json.tool", "--sort-keys", "--tab",
                             rp_test_write("program.json", get_text(json)), NULL });
  char *text = g_strconcat("\xef\xbb\xbf", sorted->out, NULL);
  g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text) + 1);

  assert_play_alike(program, bytes);
}

static void
test_programs_follow_their_schema(void)
{
  g_autoptr(GBytes) schema = rp_program_describe();
  g_autoptr(GBytes) duel = compile_json(new_awkward_duel());
  g_autoptr(GBytes) walk = compile_json(load_example("walk"));
  g_autoptr(GString) wrong = g_string_new(get_text(duel));
  g_autoptr(RpTestOutput) output = NULL;

  g_string_replace(wrong, "\"share\": 1", "\"share\": -1", 1);
  output = rp_test_run((const char *const[]){
      "/usr/bin/python3", "-W", "ignore", "-m", "jsonschema", "--error-format={error.json_path} ",
      "-i", rp_test_write("duel.json", get_text(duel)), "-i",
      rp_test_write("walk.json", get_text(walk)), "-i", rp_test_write("wrong.json", wrong->str),
      rp_test_write("schema.json", get_text(schema)), NULL });
  g_assert_cmpstr(output->err, ==, "$.moves[0].steps[1] ");
}

static void
assert_refused(const void *bytes, gsize size, RpError expected, const char *words)
{
  RpError status;
  RpMessage message;

  g_assert_null(rp_program_open(RP_API_VERSION, bytes, size, &status, &message));
  rp_assert_contains(message.text, words);
  g_assert_cmpint(status, ==, expected);
  g_assert_true(expected == RP_ERROR_DAMAGED || strstr(message.text, "damaged") == NULL);
}

static void
test_a_wrong_edit_is_named_with_its_place(void)
{
  static const char *const edits[][3] = {
    { "\"width\": 960", "\"width\": 0",
      "line 4, column 14: \"width\" must be a whole number from" },
    { "\"width\": 960", "\"width\": 9.5", "\"width\" must be a whole number" },
    { "\"width\": 960,", "", "\"width\" is missing" },
    { "\"width\": 960", "\"width\": 960, \"depth\": 1", "\"depth\" does not belong" },
    { "\"width\": 960,", "\"width\": 960", "line 4, column 27: A comma" },
    { "\"ids\": [", "\"ids\": [1,", "an object is expected" },
    { "\"ease\": \"in-out\"", "\"ease\": \"arc\"", "\"ease\" must be one of linear, in, out" },
    { "\"by\": [0, 0]", "\"by\": [0]", "\"by\" must be a list of 2" },
    { "\"#ffffff\"", "\"#fffffg\"", "must be a color" },
    { "\"wait\": true", "\"wait\": 1", "true or false" },
    { "\"to\": \"other\"", "\"to\": \"elsewhere\"", "\"elsewhere\" is not among the states" },
    { "\"combo\"]", "\"attack\"]", "\"attack\" is not among the clips" },
    { "\"name\": \"heal\"", "\"name\": \"probe\"", "two of the moves are called \"probe\"" },
    { "\"self\", \"atk\"", "\"self\", \"luck\"", "\"luck\" is not among the stats" },
    { "\"self\", \"atk\"", "\"cmd\", \"atk\"", "\"stat\" takes \"self\" or \"target\"" },
    { "[\"ask\", \"miss\"]", "[\"ask\", \"mood\"]", "does not know \"mood\"" },
    { "[\"ask\", \"miss\"]", "[\"+\", 1]", "\"+\" takes two operands" },
    { "[\"ask\", \"miss\"]", "[]", "an expression is" },
    { "\"name\": \"A\",", "\"name\": \"A\", \"row\": 1,", "\"column\" is missing" },
    { "\"hp\", \"max_hp\"", "\"max_hp\", \"hp\"", "number 0 of its stats" },
    { "\"end\": 5, \"picture\": ", "\"end\": 5, \"picture\": 99999", "a wrong \"picture\"" },
  };
  g_autoptr(GBytes) json = compile_json(new_awkward_duel());

  for (guint i = 0; i < G_N_ELEMENTS(edits); i++) {
    g_autoptr(GString) text = g_string_new(get_text(json));

    g_test_message("%s", edits[i][1]);
    g_assert_cmpuint(g_string_replace(text, edits[i][0], edits[i][1], 1), ==, 1);
    assert_refused(text->str, text->len, RP_ERROR_DAMAGED, edits[i][2]);
  }
}

static void
test_another_file_is_called_what_it_is(void)
{
  static const char *const files[][2] = {
    { "<!doctype html><title>404</title>", "not a Riposte program" },
    { "\x89PNG\r\n", "not a Riposte program" },
    { "[]", "not a Riposte program" },
    { "{ \"riposte\": 2 }", "a project, not a program" },
    { "", "empty" },
    { "{ \"riposte_program\": 2, \"sta", "cut short" },
    { "RPST\2", "cut short" },
  };

  for (guint i = 0; i < G_N_ELEMENTS(files); i++)
    assert_refused(files[i][0], strlen(files[i][0]), RP_ERROR_DAMAGED, files[i][1]);
}

static GBytes *
read_frozen(int format, const char *suffix)
{
  g_autofree char *name = g_strdup_printf("format-%d.%s", format, suffix);
  g_autoptr(GFile) file =
      g_file_new_for_path(g_test_get_filename(G_TEST_DIST, "runtime", "programs", name, NULL));
  g_autoptr(GError) error = NULL;
  GBytes *bytes = g_file_load_bytes(file, NULL, NULL, &error);

  g_assert_no_error(error);
  return bytes;
}

/* If this fails, the format has changed. docs/architecture.md says what to do. */
static void
test_the_frozen_programs_still_load(void)
{
  g_autoptr(GBytes) json = read_frozen(RP_PROGRAM_FORMAT, "json");
  g_autoptr(GBytes) binary = read_frozen(RP_PROGRAM_FORMAT, "bin");
  g_autoptr(RpProgram) program = rp_program_load_own(binary);
  g_autoptr(GBytes) written = rp_program_write_json(program);

  /* The release that wrote it comes before the stage, and may differ. */
  g_assert_cmpstr(strstr(get_text(written), "\"stage\""), ==, strstr(get_text(json), "\"stage\""));
  assert_play_alike(program, json);
}

static void
write_frozen(const char *folder, const char *suffix, GBytes *bytes)
{
  g_autofree char *path = g_strdup_printf("%s/format-%d.%s", folder, RP_PROGRAM_FORMAT, suffix);

  g_assert_true(g_file_set_contents(path, get_text(bytes), (gssize)g_bytes_get_size(bytes), NULL));
}

/* The project has every kind of record, and gains a move with every kind of step. */
static void
freeze(const char *folder)
{
  g_autofree char *path =
      g_build_filename(folder, "../../fuzz/samples/project/everything.riposte.json", NULL);
  g_autoptr(RpNode) project = rp_test_load(path);
  RpNode *steps[RP_N_STEP_KINDS];

  for (int kind = 0; kind < RP_N_STEP_KINDS; kind++)
    steps[kind] = rp_edit_new_record(rp_step_type.variants[kind]);

  g_autoptr(RpNode) root =
      rp_path_replace(project, PROBE, rp_node_new_list(steps, RP_N_STEP_KINDS));
  g_autoptr(RpBuild) build = rp_build_new(root, NULL);
  g_autoptr(GBytes) json = rp_program_write_json(rp_build_get_program(build));

  write_frozen(folder, "json", json);
  write_frozen(folder, "bin", rp_build_get_bytes(build));
}

static void
test_another_format_says_what_to_do(void)
{
  static const char older[] = J({ "riposte_program" : 1 });
  static const char newer[] = J({ "new" : [], "riposte_program" : 99, "written_by" : "Riposte 9" });
  static const char newer_binary[64] = "RPST\x63\0\0\0Riposte 9";

  for (int format = 1; format < RP_PROGRAM_FORMAT; format++) {
    g_autoptr(GBytes) frozen = read_frozen(format, "bin");

    assert_refused(get_text(frozen), g_bytes_get_size(frozen), RP_ERROR_OLDER, "export it again");
  }
  rp_assert_contains(rp_error_describe(RP_ERROR_OLDER), "export it again");
  assert_refused(older, strlen(older), RP_ERROR_OLDER, "export it again");
  assert_refused(newer, strlen(newer), RP_ERROR_NEWER, "Riposte 9 wrote the program in format 99");
  assert_refused(newer_binary, sizeof newer_binary, RP_ERROR_NEWER, "Riposte 9 wrote");
}

int
main(int argc, char **argv)
{
  if (argc == 3 && g_str_equal(argv[1], "--freeze")) {
    freeze(argv[2]);
    return 0;
  }
  rp_test_init(&argc, &argv);
  g_test_add_func("/program/both-forms-play-as-the-project-does",
                  test_both_forms_play_as_the_project_does);
  g_test_add_func("/program/awkward-names-and-numbers-survive",
                  test_awkward_names_and_numbers_survive);
  g_test_add_func("/program/the-longest-expression-survives", test_the_longest_expression_survives);
  g_test_add_func("/program/steps-read-as-a-designer-wrote-them",
                  test_steps_read_as_a_designer_wrote_them);
  g_test_add_func("/program/a-reformatted-program-plays-alike",
                  test_a_reformatted_program_plays_alike);
  g_test_add_func("/program/programs-follow-their-schema", test_programs_follow_their_schema);
  g_test_add_func("/program/a-wrong-edit-is-named-with-its-place",
                  test_a_wrong_edit_is_named_with_its_place);
  g_test_add_func("/program/another-file-is-called-what-it-is",
                  test_another_file_is_called_what_it_is);
  g_test_add_func("/program/the-frozen-programs-still-load", test_the_frozen_programs_still_load);
  g_test_add_func("/program/another-format-says-what-to-do", test_another_format_says_what_to_do);
  return g_test_run();
}
