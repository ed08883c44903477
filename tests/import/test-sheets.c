/* Characters, moves, statuses and commands, to and from spreadsheets. */
#include "analysis/playback.h"
#include "export/export.h"
#include "import/commands.h"
#include "import/sheets/reading.h"
#include "import/sheets/update.h"
#include "model/document/document.h"
#include "model/editing/edits.h"
#include "support/fixtures.h"
#include "support/workbook.h"

/* clang-format off */
static const char project[] = RP_JSON({"riposte": 2,
  "characters": {"knight": {"shadow": true, "stats": {"hp": 1, "def": 7},
                            "rules": [{"move": "slash", "pick": "weakest", "weight": 3}]}},
  "moves": {"slash": {"id": "7", "steps": [{"do": "damage"}]}},
  "battles": {"duel": {"cast": {"A": {}, "B": {"side": "right"}}}}});
/* clang-format on */

static const char *
get_fixture(const char *name)
{
  return g_test_get_filename(G_TEST_DIST, "import/sheets", name, NULL);
}

static GBytes *
read_file(const char *path)
{
  g_autoptr(GFile) file = g_file_new_for_path(path);

  return rp_input_load(file, NULL, NULL, NULL);
}

/* Imports by guesses alone, as the dialog does if @suggests_scales. */
static RpSheetUpdate *
import(RpNode *root, GBytes *bytes, gboolean suggests_scales, GError **error)
{
  g_autoptr(RpWorkbook) book = rp_workbook_parse(bytes, NULL, error);
  g_autoptr(RpNode) mappings =
      book != NULL
          ? rp_mapping_complete_all(&(RpMappingClues){ book, root, NULL, suggests_scales }, NULL)
          : NULL;

  return book != NULL ? rp_sheet_update_new(root, book, mappings, error) : NULL;
}

static RpSheetUpdate *
import_text(const char *text, GError **error)
{
  g_autoptr(RpNode) root = rp_test_parse(project);
  g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));

  return import(root, bytes, FALSE, error);
}

static void
test_workbook(gconstpointer name)
{
  g_autoptr(RpNode) root = rp_document_new();
  g_autoptr(GBytes) bytes = read_file(get_fixture(name));
  g_autoptr(GError) error = NULL;
  g_autoptr(RpSheetUpdate) update = import(root, bytes, TRUE, &error);
  g_autoptr(RpSheetUpdate) again = NULL;

  g_assert_no_error(error);
  g_assert_cmpuint(update->n_added, ==, 50);
  rp_test_assert_json(update->root, "/characters/赤羽/id", "'002'");
  rp_test_assert_json(update->root, "/characters/赤羽/stats",
                      "{ 'hp': 639, 'atk': 51, 'def': 10, 'speed': 9, '闪避': 6 }");
  rp_test_assert_json(
      update->root, "/characters/青岚/rules",
      "[{ 'move': '火斩' }, { 'move': '光愈', 'pick': 'ally' }, { 'move': '火斩' }]");
  rp_test_assert_json(update->root, "/characters/白芷/rules/0",
                      "{ 'move': '火爆', 'pick': 'all' }");
  rp_test_assert_json(update->root, "/moves/火爆/amount", "'self.atk * 1.5 - target.def'");
  rp_test_assert_json(update->root, "/moves/火爆/accuracy", "95");
  rp_test_assert_json(update->root, "/moves/火爆/cooldown", "2");
  rp_test_assert_round_trip(update->root);
  again = import(update->root, bytes, TRUE, NULL);
  g_assert_true(again->root == update->root);
}

static void
test_imported_heroes_fight(void)
{
  /* clang-format off */
  g_autoptr(RpNode) root = rp_test_parse(RP_JSON({"riposte": 2, "battles": {"b": {"auto": {},
    "cast": {"A": {"character": "青岚"}, "B": {"character": "归尘", "side": "right"}}}}}));
  /* clang-format on */
  g_autoptr(GBytes) bytes = read_file(get_fixture("openpyxl.xlsx"));
  g_autoptr(RpSheetUpdate) update = import(root, bytes, TRUE, NULL);
  g_autoptr(RpPlayback) playback = rp_playback_new(update->root, &(RpPlaybackOptions){ 0 }, NULL);

  g_assert_cmpint(rp_run_get_outcome(rp_playback_get_run(playback)), ==, RP_OUTCOME_RIGHT);
}

static void
test_tables_read_as_people_write_them(void)
{
  static const char *const cases[][3] = {
    { "Heroes, new\n\nName;HP;DEF\nknight;1 370;\n", "/characters/knight/stats",
      "{ 'hp': 1370, 'def': 7 }" },
    { "Hero\tHealth\tNotes\nelf\t1,370\tquick\n", "/characters/elf",
      "{ 'stats': { 'hp': 1370 } }" },
    { "```csv\nname,hp\nelf,2\n```\n", "/characters/elf/stats/hp", "2" },
    { "name,hp\nelf,9223372036854775807\n", "/characters/elf/stats/hp", "9223372036854775807" },
    { "name,hp\nelf,2\nname,hp\nTotal,5\n", "/characters/Total/stats/hp", "5" },
    { "name,skills\nknight,\"Heal, 7\"\n", "/characters/knight/rules",
      "[{ 'move': 'heal', 'pick': 'ally' }, { 'move': 'slash', 'pick': 'weakest', 'weight': 3 }]" },
    { "Skill,Target\nslash,All enemies\n", "/characters/knight/rules/0/pick", "'all'" },
    { "Skill;Damage;Crit %;MP cost\nslash;1,5;12,5%;4\n", "/moves/slash",
      "{ 'id': '7', 'amount': '1.5', 'critical': '12.5', 'cost': { 'mp': 4 }, 'steps': [{ 'do': "
      "'damage' }] }" },
    { "Status,Duration,Stat modifiers: def\nweak,2,-3\n", "/statuses/weak",
      "{ 'turns': 2, 'modifiers': { 'def': -3 } }" },
    { "Attacker,Target,Damage,roll\nA,\"A, B\",5,12\n", "/battles/duel/commands/0",
      "{ 'attacker': 'A', 'target': ['A', 'B'], 'hurt': 5, 'roll': 12 }" },
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GError) error = NULL;
    g_autoptr(RpSheetUpdate) update = import_text(cases[i][0], &error);

    g_assert_no_error(error);
    rp_test_assert_json(update->root, cases[i][1], cases[i][2]);
  }
}

static void
test_a_bad_cell_is_named(void)
{
  static const char *const cases[][2] = {
    { "hero;crit\nknight;0,15\n", "Row 2, column B (crit): This comes to 0.15" },
    { "hero,crit\nknight,200%\n", "Row 2, column B (crit): 200% is a percentage" },
    { "name,hp\nknight,1.370\n", "could mark thousands or a fraction" },
    { "name,hp\nknight,lots\n", "Row 2, column B (hp): “lots” is not" },
    { "name,hp\nknight,1,370\n", "Row 2, column C: “370”" },
    { "name,hp\nelf,1\n\nelf,2\n", "Row 4, column A (name): “elf” has a row above" },
    { "name,hp,atk\n,1,2\n", "Row 2, column A (name): A name cannot be empty" },
    { "name,hp,HP\nelf,1,2\n", "Row 1, column C (HP): The column “hp” already" },
    { "name,hp,atk\nelf,1,2\nimp,1", "cut short" },
    { "skill,accuracy\nslash,0.9\n", "could be a percentage or a share" },
    { "skill,amount\nslash,self.atk *\n", "Row 2, column B (amount)" },
    { "skill,cooldown\nslash,-1\n", "must be from 0" },
    { "attacker,results\nA,5\n", "Row 2, column B (results)" },
    { "a,b\n1,2\n", "No sheet is imported" },
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GError) error = NULL;

    g_assert_null(import_text(cases[i][0], &error));
    rp_assert_contains(error->message, cases[i][1]);
  }
}

static GBytes *
make_workbook(const char *rows, gsize n_padding)
{
  g_autofree char *sheet =
      g_strconcat("<x:worksheet><x:sheetData>", rows, "</x:sheetData></x:worksheet>", NULL);

  return rp_test_make_workbook(sheet, n_padding);
}

#define TEXT(text) "<c t='inlineStr'><is><t>" text "</t></is></c>"

static void
test_formulas_without_results(void)
{
  static const char *const cases[][2] = {
    { "1+2*3-B1/4", "5" },
    { "-2^2", "4" },
    { "IF(FALSE(),5,TRUE)", "1" },
    { "50%*B1", "4" },
    { "ROUND(1.005,2)", "1.01" },
    { "ROUNDUP(0.1*3,1)", "0.3" },
    { "INT(-0.5)", "-1" },
    { "MAX(B1:D9, 3)", "8" },
    { "IF(B1&lt;&gt;8,1/0,S!$B$1+Z9)", "8" },
    { "AVERAGE(B1:C1)", "8" },
    { "A1+1", NULL },
    { "C1+1", NULL },
    { "1/0", NULL },
    { "VLOOKUP(B1,B1:C1,2)", NULL },
    { "B1&amp;B1", NULL },
    { "Other!A1", NULL },
    { "(1", NULL },
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *row = g_strdup_printf(
        "<row><c><f>%s</f><v>0</v></c><c><v>8</v></c>" TEXT("x") "</row>", cases[i][0]);
    g_autoptr(GBytes) bytes = make_workbook(row, 0);
    g_autoptr(RpWorkbook) book = rp_workbook_parse(bytes, NULL, NULL);
    const RpBookCell *cell = rp_worksheet_get(book->sheets->pdata[0], 0, 0);

    g_assert_cmpstr(cell->content == RP_CONTENT_FORMULA ? NULL : cell->text, ==, cases[i][1]);
  }
}

static void
test_commands_come_from_a_workbook(void)
{
  g_autoptr(GBytes) good = make_workbook(
      "<row r='3'>" TEXT("Attacker") TEXT("hurt")
          TEXT("roll") "</row>"
                       "<row><c><v>1001</v></c><c><v>5</v></c><c><v>1.375</v></c></row>",
      0);
  g_autoptr(GBytes) bad = make_workbook(
      "<row>" TEXT("attacker") TEXT("hurt") "</row>"
                                            "<row>" TEXT("A") "<c t='e'><v>#N/A</v></c></row>",
      0);
  g_autoptr(RpNode) commands =
      rp_commands_parse(g_bytes_get_data(good, NULL), g_bytes_get_size(good), NULL, NULL);
  g_autoptr(GError) error = NULL;

  rp_test_assert_json(commands, "/0", "{ 'attacker': '1001', 'hurt': 5, 'roll': 1.375 }");
  g_assert_null(
      rp_commands_parse(g_bytes_get_data(bad, NULL), g_bytes_get_size(bad), NULL, &error));
  rp_assert_contains(error->message,
                     "Sheet “S”, row 2, column B (hurt): The cell shows the error #N/A");
}

/* Takes @bytes. */
static void
assert_refused(GBytes *bytes, const char *reason)
{
  g_autoptr(GBytes) owned = bytes;
  g_autoptr(GError) error = NULL;

  g_assert_null(rp_workbook_parse(bytes, NULL, &error));
  rp_assert_contains(error->message, reason);
}

static void
test_broken_and_huge_workbooks_are_refused(void)
{
  g_autoptr(GBytes) whole = read_file(get_fixture("libreoffice.xlsx"));
  g_autoptr(GString) wide = g_string_new(NULL);

  for (gsize size = 4; size < g_bytes_get_size(whole); size += 499)
    assert_refused(g_bytes_new_from_bytes(whole, 0, size), "cut short");
  assert_refused(make_workbook("", RP_INPUT_MAX_BYTES), "limit of 128 MiB");
  for (guint row = 0; row <= RP_WORKBOOK_MAX_CELLS / RP_WORKSHEET_MAX_COLUMNS; row++)
    g_string_append_printf(wide, "<row><c r='XFD%u'><v>1</v></c></row>", row + 1);
  assert_refused(make_workbook(wide->str, 0), "more cells than the limit");
  assert_refused(make_workbook("<row><c t='s'><v>3</v></c></row>", 0), "damaged");
  assert_refused(g_bytes_new_static("\xd0\xcf\x11\xe0", 4), "Save it as .xlsx");
}

static void
test_an_export_comes_back(gconstpointer suffix)
{
  /* clang-format off */
  g_autoptr(RpNode) root = rp_test_parse(RP_JSON({"riposte": 2,
    "characters": {
      "=1+1": {"title": "@a, \"b\";\n<c> & _x0041_\u0001", "id": "007", "size": [3, 4], "bar": false,
               "stats": {"hp": -9007199254740993, "Atk": 2, "size": 3, "name": 4, "crit (%)": 5,
                         "skills": 6},
               "moves": {"attack": "-x"}, "rules": [{"move": "-x"}]},
      "'+": {}, "name": {}},
    "moves": {"-x": {"amount": "-self.hp + 1", "critical": "0.5", "critical_multiplier": "1.125",
                     "cost": {"hp": 1}}},
    "statuses": {"毒": {"turns": 2, "group": ["a", "b"], "percentages": {"hp": -5}, "color": "#102030"}}}));
  /* clang-format on */
  g_autoptr(RpNode) empty = rp_test_parse(RP_JSON({ "riposte" : 2 }));
  g_autofree char *name = g_strconcat("out.", suffix, NULL);
  g_autoptr(GFile) file = g_file_new_for_path(rp_test_path(name));

  for (const char *const *section = rp_export_sheet_sections; *section != NULL; section++) {
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = NULL;
    g_autoptr(RpSheetUpdate) same = NULL;
    g_autoptr(RpSheetUpdate) fresh = NULL;

    g_assert_true(rp_export_spreadsheet(&(RpExportJob){ root, .section = *section }, file, NULL));
    bytes = read_file(rp_test_path(name));
    if (!rp_workbook_is_binary(bytes)) {
      g_autofree char *text = rp_test_read(rp_test_path(name));

      g_assert_false(
          g_regex_match_simple("(^|[,\t])\"?([=+@]|-[^0-9])", text, G_REGEX_MULTILINE, 0));
    }
    same = import(root, bytes, FALSE, &error);
    g_assert_no_error(error);
    g_assert_true(same->root == root);
    fresh = import(empty, bytes, FALSE, &error);
    g_assert_no_error(error);
    rp_record_put_at(&fresh->root, "/moves/-x/steps", NULL);
    g_assert_true(rp_node_equal(rp_node_get(fresh->root, *section), rp_node_get(root, *section)));
  }
}

static void
test_the_command_line_saves_its_mapping(void)
{
  const char *path = rp_test_write("p.riposte.json", project);
  const char *table = rp_test_write("t.csv", "Who;Might;Luck\nelf;5;7,5%\n");
  g_autoptr(RpTestOutput) first =
      rp_test_cli("import", table, "--into", path, "--as", "characters", "--map", "Who=name",
                  "--map", "Might=atk", "--multiply", "Luck=1000");
  g_autoptr(RpTestOutput) moved = NULL;
  g_autoptr(RpTestOutput) over = NULL;
  g_autoptr(RpNode) root = NULL;

  g_assert_cmpstr(first->err, ==, "");
  rp_test_write("t.csv", "A title\nLuck;Who;Might\n0,125;elf;6\n");
  moved = rp_test_cli("import", table, "--into", path, "--json");
  rp_assert_contains(moved->out, "luck 75 → 125 · atk 5 → 6");
  root = rp_test_load(path);
  rp_test_assert_json(root, "/characters/elf/stats", "{ 'atk': 6, 'luck': 125 }");
  over = rp_test_cli("export", path, "--format", "characters", "-o", table);
  g_assert_cmpint(over->status, ==, 2);
}

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  g_test_add_data_func("/sheets/workbook/openpyxl", "openpyxl.xlsx", test_workbook);
  g_test_add_data_func("/sheets/workbook/libreoffice", "libreoffice.xlsx", test_workbook);
  g_test_add_func("/sheets/imported-heroes-fight", test_imported_heroes_fight);
  g_test_add_func("/sheets/as-people-write-them", test_tables_read_as_people_write_them);
  g_test_add_func("/sheets/bad-cell", test_a_bad_cell_is_named);
  g_test_add_func("/sheets/formulas", test_formulas_without_results);
  g_test_add_func("/sheets/commands", test_commands_come_from_a_workbook);
  g_test_add_func("/sheets/refused", test_broken_and_huge_workbooks_are_refused);
  g_test_add_data_func("/sheets/export/csv", "csv", test_an_export_comes_back);
  g_test_add_data_func("/sheets/export/tsv", "tsv", test_an_export_comes_back);
  g_test_add_data_func("/sheets/export/xlsx", "xlsx", test_an_export_comes_back);
  g_test_add_func("/sheets/command-line", test_the_command_line_saves_its_mapping);
  return g_test_run();
}
