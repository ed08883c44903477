/* Command files as people save them, and rows through the clipboard. */
#include "import/commands.h"
#include "import/rows.h"
#include "model/document/built-in-moves.h"
#include "model/fields/types.h"
#include "model/json/writer.h"
#include "support/fixtures.h"

#define FIRST "{ \"attacker\": \"小明\", \"target\": \"Léa\", \"hurt\": 1250 }"
#define SECOND \
  "{ \"attacker\": \"1002\", \"target\": [\"小明\", \"Léa\"], \"crit\": true, \"power\": 3 }"

static RpNode *
parse(const char *text, GError **error)
{
  return rp_commands_parse(text, strlen(text), NULL, error);
}

static void
assert_the_two_commands(const RpNode *commands)
{
  g_autoptr(RpNode) expected = parse("[" FIRST "," SECOND "]", NULL);
  g_autofree char *line = rp_json_format_line(commands);

  if (!rp_node_equal(commands, expected))
    g_error("Read as %s", line);
}

static void
test_ordinary_files_read_alike(void)
{
  static const char *const files[] = {
    "\xef\xbb\xbf[\r\n" FIRST ", // first\r\n" SECOND ",\r\n]\r\n",
    "{ \"id\": 4, \"Commands\": [" FIRST "," SECOND "] }",
    FIRST "\n\n" SECOND "\n",
    FIRST ",\n" SECOND ",",
    "```json\r\n" FIRST "\r\n" SECOND "\r\n```\r\n",
    "attacker,target,hurt,crit,power\n小明,Léa,\"1,250\",,\n1002,\"小明, Léa\",,yes,3\n",
    "attacker,target,hurt,crit,power\n小明,Léa,1.250E+03,,\n1002,小明|Léa,,1,3\nTotal:,,1250,,3\n",
    "attacker,target,hurt,crit,power\r小明,Léa,1250\r1002,小明|Léa,,1,3",
    "Attacker,Target,Damage,Critical,power\n小明,Léa,1250,,\n1002,小明|Léa,,yes,3\n",
    "第一战\n攻击者\t目标\t伤害\t暴击\tpower\n小明\tLéa\t1,250\n1002\t小明|Léa\t\t1\t3\n",
    "\xef\xbb\xbfsep=;\r\n Attacker ;TARGET;Hurt;Crit;power\r\n小明; Léa\u00a0;1 250;;\r\n;;;;\r\n"
    "1002.0;小明,Léa;;TRUE;3,0\r\n",
    "[Act 1] \"The, bridge\n\n\tattacker\ttarget\thurt\tcrit\tpower\t\n0\t小明\tLéa\t1250.0\t\t\t\n"
    "\tattacker\ttarget\thurt\tcrit\tpower\t\n1\t1002\t[\"小明\", \"Léa\"]\t\ttrue\t3\t\n",
  };

  for (guint i = 0; i < G_N_ELEMENTS(files); i++) {
    g_autoptr(GError) error = NULL;
    g_autoptr(RpNode) commands = parse(files[i], &error);

    g_assert_no_error(error);
    assert_the_two_commands(commands);
  }
}

static void
test_what_a_column_means(void)
{
  static const char *const cases[][2] = {
    { "Attacker,Move,Healing,Health left,Round\nA,heal,5,9,2\n",
      "{ 'attacker': 'A', 'cmd': 'heal', 'heal': 5, 'hp': 9, 'round': 2 }" },
    { "攻击者,技能,治疗量,剩余生命,回合\nA,heal,5,9,2\n",
      "{ 'attacker': 'A', 'cmd': 'heal', 'heal': 5, 'hp': 9, 'round': 2 }" },
    { "attacker,Damage,hurt\nA,fire,5\n", "{ 'attacker': 'A', 'Damage': 'fire', 'hurt': 5 }" },
    { "attacker;target;hurt;power\nA;1,370;1.370.000;12,5\n",
      "{ 'attacker': 'A', 'target': ['1', '370'], 'hurt': 1370000, 'power': 12.5 }" },
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(RpNode) commands = parse(cases[i][0], NULL);

    rp_test_assert_json(commands, "/0", cases[i][1]);
  }
}

static void
test_steps_go_by_their_titles(void)
{
  g_autoptr(RpNode) steps = rp_rows_parse(&rp_step_type, "步骤\tTime\tWait\nfade\t90\tno\n", NULL);

  rp_test_assert_json(steps, "/0", "{ 'do': 'fade', 'ms': 90, 'wait': false }");
}

static void
test_the_cli_names_each_column_that_nothing_reads(void)
{
  /* clang-format off */
  const char *project = rp_test_write("a.riposte.json", RP_JSON({"riposte": 1,
    "moves": {"attack": {"steps": [{"do": "damage", "when": "cmd.power"}]}},
    "battles": {"b": {"cast": {"A": {}, "B": {"side": "right"}}}}}));
  /* clang-format on */
  const char *table =
      rp_test_write("rows.csv", "attacker,target,hrut,power,Remark\nA,B,1,1\nA,B,2,1,late\n");
  static const char *const commands[] = { "run", "check" };

  for (guint i = 0; i < G_N_ELEMENTS(commands); i++) {
    g_autoptr(RpTestOutput) output = rp_test_cli(commands[i], project, "--commands", table);
    g_auto(GStrv) parts = g_strsplit(output->err, "[unread-key]", -1);

    g_assert_cmpint(output->status, ==, 0);
    rp_assert_contains(output->err,
                       "rows.csv: command 1: warning: Nothing reads “hrut”. Did you mean “hurt”?");
    rp_assert_contains(output->err, "rows.csv: command 2: warning: Nothing reads “Remark”");
    g_assert_cmpuint(g_strv_length(parts), ==, 3);
  }
}

static void
test_only_a_true_total_is_left_out(void)
{
  static const struct {
    const char *last_row;
    guint n_commands;
  } cases[] = {
    { "TOTAL,,30", 2 }, { ",合计,30", 2 }, { "Total,A,30", 3 }, { "Total,,5", 3 }, { "C,,30", 3 },
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *text =
        g_strconcat("attacker,target,hurt\nA,B,10\nB,A,20\n", cases[i].last_row, NULL);
    g_autoptr(RpNode) commands = parse(text, NULL);

    g_assert_cmpuint(rp_node_get_length(commands), ==, cases[i].n_commands);
  }
}

static void
test_faults_name_their_line(void)
{
  static const char *const cases[][2] = {
    { "", "empty" },
    { FIRST "\n{ \"attacker\": \"A\", \"hurt\": \"lots\" }", "line 2, at /hurt: “lots”" },
    { "{ \"commands\": [\n" FIRST ",\n7] }", "line 3, at /commands/1" },
    { "{ \"round\": 1, \"actions\": [" FIRST "] }", "mapping" },
    { "```\nattacker,hurt\nA,x\n```", "line 3, at hurt" },
    { "a,b,c\n1,2,3\n", "“attacker”" },
    { "attacker,hurt,HURT\n", "line 1: The column “HURT” is repeated" },
    { "Title\nattacker,hurt\n\"A\nB\",1\nA,1.250\n", "line 5, at hurt: The point in “1.250”" },
    { "attacker,Damage,伤害\n", "line 1: The column “伤害” is repeated" },
    { "attacker;hurt\nA;7\nA;31,000\n", "line 3, at hurt: In this table the comma in “31,000”" },
    { "attacker;power\nA;-1,370\n", "line 2, at power: In this table the comma" },
    { "attacker\thurt\nA\t31,000\nA\t12,0\n", "line 2, at hurt: In this table the comma" },
    { "attacker,power\nA,1.370\n", "line 2, at power: The point in “1.370”" },
    { "attacker,hurt\nA,1,250\n", "line 2: “250” is in a column without a name" },
    { "attacker,hurt\nA,1\n\"B,2\n", "line 3: The closing quotation mark" },
    { "attacker,hurt,cmd\nA,10,heal\nB,2", "cut short" },
    { "attacker,hurt\nL\xe9o,1\n",
      "line 2: The text is not in the UTF-8 encoding. Name its encoding with --encoding" },
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GError) error = NULL;

    g_assert_null(parse(cases[i][0], &error));
    rp_assert_contains(error->message, cases[i][1]);
  }
}

static void
test_a_named_encoding_is_read(void)
{
  static const char *const encodings[] = { "GB18030", "UTF-16" };

  for (guint i = 0; i < G_N_ELEMENTS(encodings); i++) {
    gsize size;
    g_autofree char *bytes = g_convert(FIRST SECOND, -1, encodings[i], "UTF-8", NULL, &size, NULL);
    g_autoptr(RpNode) commands = rp_commands_parse(bytes, size, encodings[i], NULL);
    g_autoptr(GError) error = NULL;

    assert_the_two_commands(commands);
    g_assert_null(rp_commands_parse(bytes, size, "NO-SUCH", &error));
    g_assert_error(error, RP_INPUT_ERROR, RP_INPUT_ERROR_ENCODING);
  }
}

static void
test_a_copied_table_holds_no_formula_and_reads_back(void)
{
  g_autoptr(RpNode) commands = parse(
      RP_JSON([
        { "attacker" : "=SUM(1)", "target" : "Smith, John", "hurt" : -5, "note" : "a\t\"b\"\nc" },
        { "target" : [ "[1]", "B" ], "cmd" : "'@", "cell" : [ 1, 2 ], "changes" : { "mp" : -1 } },
        { "attacker" : "[2]", "results" : [ { "target" : "B", "hits" : [ { "miss" : true } ] } ] }
      ]),
      NULL);
  g_autofree char *table = rp_rows_to_table(commands);
  g_autoptr(RpNode) pasted = rp_rows_parse(&rp_command_type, table, NULL);

  rp_assert_contains(table, "\n'=SUM(1)\t");
  g_assert_true(rp_node_equal(pasted, commands));
}

static void
test_steps_go_through_a_table(void)
{
  RpNode *steps = rp_node_get(rp_node_get(rp_built_in_moves_get(), "dash-strike"), "steps");
  g_autofree char *table = rp_rows_to_table(steps);
  g_autoptr(RpNode) pasted = rp_rows_parse(&rp_step_type, table, NULL);

  g_assert_true(rp_node_equal(pasted, steps));
}

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  g_test_add_func("/commands/ordinary-files-read-alike", test_ordinary_files_read_alike);
  g_test_add_func("/commands/what-a-column-means", test_what_a_column_means);
  g_test_add_func("/commands/steps-go-by-their-titles", test_steps_go_by_their_titles);
  g_test_add_func("/commands/the-cli-names-each-column-that-nothing-reads",
                  test_the_cli_names_each_column_that_nothing_reads);
  g_test_add_func("/commands/only-a-true-total-is-left-out", test_only_a_true_total_is_left_out);
  g_test_add_func("/commands/faults-name-their-line", test_faults_name_their_line);
  g_test_add_func("/commands/a-named-encoding-is-read", test_a_named_encoding_is_read);
  g_test_add_func("/commands/a-copied-table-holds-no-formula-and-reads-back",
                  test_a_copied_table_holds_no_formula_and_reads_back);
  g_test_add_func("/commands/steps-go-through-a-table", test_steps_go_through_a_table);
  return g_test_run();
}
