/* Texts going out to translators and coming back, and what the check says of them. */
#include "analysis/surveys/catalog.h"
#include "export/export.h"
#include "import/translations/translations.h"
#include "model/editing/references.h"
#include "model/tree/path.h"
#include "support/fixtures.h"

#define HITS "{self.name} hits for {self.rage}"

/* clang-format off */
static const char project[] = RP_JSON({ "riposte": 2,
  "characters": { "k": { "title": "Knight", "stats": { "rage": 1 } } },
  "moves": { "m": { "steps": [{ "do": "popup", "text": "{self.name} hits for {self.rage}" },
    { "do": "popup", "text": "=SUM(a) " }, { "do": "popup", "text": "Say \"no\",\n\\twice; ok" },
    { "do": "popup", "text": "[\"list\"]" }, { "do": "popup", "text": "{self.rage}/9" }] } },
  "translations": { "de": { "texts": { "{self.name} hits for {self.rage}": "{self.rage} von {self.name}",
    "=SUM(a) ": "@a ", "Say \"no\",\n\\twice; ok": "Sag \"nein\",\n\\t", "[\"list\"]": "＝x", "Knight": "Ritter" } } } });
/* clang-format on */

static RpTranslationImport *
import(RpNode *root, const char *path, GError **error)
{
  g_autoptr(GFile) file = g_file_new_for_path(path);

  return rp_translation_import_new(root, file, NULL, NULL, error);
}

static char *
send_out(RpNode *root, const char *name)
{
  g_autoptr(GFile) target = g_file_new_for_path(rp_test_path(name));

  g_assert_true(rp_export_texts(&(RpExportJob){ root }, target, NULL));
  return rp_test_read(rp_test_path(name));
}

static void
test_what_goes_out_comes_back(void)
{
  g_autoptr(RpNode) root = rp_test_parse(project);
  g_autoptr(RpNode) bare = rp_node_with(root, "translations", NULL);
  g_autofree char *po = send_out(root, "de.po"), *table = send_out(root, "all.csv");
  g_autoptr(RpTranslationImport) from_po = import(bare, rp_test_path("de.po"), NULL);
  g_autoptr(RpTranslationImport) from_table = import(bare, rp_test_path("all.csv"), NULL);
  g_autoptr(RpTranslationImport) again = import(root, rp_test_path("all.csv"), NULL);
  g_autoptr(RpNode) trimmed =
      rp_path_replace(root, "/translations/de/texts/=SUM(a) ", rp_node_new_text("@a"));

  g_assert_true(rp_node_equal(from_po->root, root));
  g_assert_true(rp_node_equal(from_table->root, trimmed));
  rp_assert_contains(from_po->summary->pdata[0], "de: 5 new, 0 changed");
  g_assert_true(again->root == root);
  g_assert_cmpuint(again->warnings->len, ==, 0);
  g_assert_null(strstr(po, "/9"));
  rp_assert_contains(table, "\n\"" HITS "\",");
  rp_assert_contains(table, "\n\"'=SUM(a)\",\"'@a\",");
  rp_assert_contains(table, ",\"'＝x\",");
}

static void
test_files_as_translators_save_them(void)
{
  static const char *const cases[][3] = {
    { "\xef\xbb\xbf# note\r\nmsgid \"\"\r\nmsgstr \"\"\r\n\"Language: pt_br\\n\"\r\n\r\n#, "
      "fuzzy\r\n#~ msgid \"a\"\r\n"
      "msgctxt \"x\"\r\nmsgid \"\"\r\n\"Kni\"\r\n  \"ght\"\r\nmsgstr \"Cava\" \r\n\"leiro\"",
      "/translations/pt-BR/texts/Knight", "Cavaleiro" },
    { "Our texts\n\nID;Source;Notes;FR\n1;Knight;noble;Chevalier\n",
      "/translations/fr/texts/Knight", "Chevalier" },
    { "source\tde\nKnight\t\n{self.name}\u00a0hits  for {self.rage}\tx{self.name}{self.rage}\n",
      "/translations/de/texts/" HITS, "x{self.name}{self.rage}" },
  };
  g_autoptr(RpNode) root = rp_test_parse(project);

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(RpTranslationImport) result = import(root, rp_test_write("file", cases[i][0]), NULL);

    g_assert_cmpstr(rp_node_as_text(rp_path_lookup(result->root, cases[i][1])), ==, cases[i][2]);
    rp_test_assert_json(result->root, "/translations/de/texts/Knight", "'Ritter'");
    g_assert_cmpuint(result->summary->len, ==, 1);
    g_assert_cmpuint(result->warnings->len, ==, 0);
  }
}

#define PO "msgid \"\"\nmsgstr \"Language: de\\n\"\n"

static void
test_what_is_left_out_is_named(void)
{
  g_autoptr(RpNode) root = rp_test_parse(project);
  g_autoptr(RpTranslationImport) result = import(
      root,
      rp_test_write("de.po", PO
                    "#, fuzzy\nmsgid \"Knight\"\nmsgstr \"Nacht\"\nmsgid \"Gone\"\nmsgstr \"Weg\"\n"
                    "msgid \"" HITS "\"\nmsgstr \"{selbst.name}\"\n"),
      NULL);

  rp_test_assert_json(result->root, "/translations/de/texts/Knight", "'Ritter'");
  g_assert_cmpuint(result->warnings->len, ==, 3);
  rp_assert_contains(result->warnings->pdata[0], "Line 4, “Knight”: It is marked as needing work");
  rp_assert_contains(result->warnings->pdata[1], "no such text");
  rp_assert_contains(result->warnings->pdata[2], "{selbst.name}, which its source lacks");
}

static void
test_a_bad_file_is_refused_with_its_cause(void)
{
  static const char *const cases[][2] = {
    { "", "neither a PO file nor a table" },
    { PO "msgid \"Knight\"\nmsgstr \"Rit", "line 4: The closing quotation mark is missing" },
    { PO "msgid \"Knight\"\n", "cut short" },
    { PO "msgid \"Knight\"\nmsgstr \"a \"b\" c\"", "must be written \\\"" },
    { "msgid \"Knight\"\nmsgstr \"Ritter\"", "which language" },
    { "source,German\nKnight,Ritter\n", "a column named by a language’s tag" },
    { "source,de\nKnight,Ritter\nKnight,Reiter\n", "line 3: Line 2 translates the same text" },
    { "source,de\nKnight,Rit\xdf\n", "--encoding" },
  };
  g_autoptr(RpNode) root = rp_test_parse(project);

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GError) error = NULL;

    g_assert_null(import(root, rp_test_write("file", cases[i][0]), &error));
    rp_assert_contains(error->message, cases[i][1]);
  }
}

static void
test_the_check_finds_missing_texts_and_other_values(void)
{
  g_autoptr(RpNode) own = rp_test_parse(project);
  g_autoptr(RpNode) fewer = rp_path_replace(own, "/translations/de/texts/Knight", NULL);
  g_autoptr(RpNode) root =
      rp_path_replace(fewer, "/translations/de/texts/" HITS, rp_node_new_text("{self.name}"));
  g_autoptr(RpCatalog) catalog = rp_catalog_new(root);
  g_autoptr(GPtrArray) problems = rp_problems_new();

  rp_catalog_find_problems(catalog, problems);
  g_assert_nonnull(
      rp_test_find_problem(problems, "missing-translation", "/translations/de/texts/Knight"));
  rp_assert_contains(rp_test_find_problem(problems, "translation-values", NULL)->message,
                     "leaves out the value {self.rage}");
  g_assert_null(rp_problems_find_error(problems));
}

static void
test_renaming_a_stat_keeps_a_text_translated(void)
{
  g_autoptr(RpNode) before = rp_test_parse(project);
  g_autoptr(RpNode) root = rp_references_rename(before, "/characters/k/stats/rage", "fury", NULL);

  rp_test_assert_json(root, "/moves/m/steps/0/text", "'{self.name} hits for {self.fury}'");
  rp_test_assert_json(root, "/translations/de/texts/{self.name} hits for {self.fury}",
                      "'{self.fury} von {self.name}'");
  rp_test_assert_round_trip(root);
}

#define ADD(name) g_test_add_func("/translations/" #name, test_##name)

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  ADD(what_goes_out_comes_back);
  ADD(files_as_translators_save_them);
  ADD(what_is_left_out_is_named);
  ADD(a_bad_file_is_refused_with_its_cause);
  ADD(the_check_finds_missing_texts_and_other_values);
  ADD(renaming_a_stat_keeps_a_text_translated);
  return g_test_run();
}
