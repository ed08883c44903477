/* Reading and writing projects. */
#include "model/document/built-in-moves.h"
#include "model/document/document.h"
#include "model/fields/types.h"
#include "model/json/writer.h"
#include "model/tree/path.h"
#include "support/fixtures.h"

static const char tidy[] =
    "{\n"
    "  \"riposte\": 2,\n"
    "  \"studio\": {\n"
    "    \"owner\": null,\n"
    "    \"code\": \"007\",\n"
    "    \"ratio\": 0.1\n"
    "  },\n"
    "  \"moves\": {\n"
    "    \"刺\": {\n"
    "      \"steps\": [\n"
    "        { \"do\": \"wait\", \"wait\": true, \"ms\": \"self.slow\", \"note\": \"later\" }\n"
    "      ]\n"
    "    }\n"
    "  },\n"
    "  \"characters\": {\n"
    "    \"ant\": { \"stats\": { \"hp\": 5, \"atk\": 1 } },\n"
    "    \"bee\": {\n"
    "      \"size\": [56, 112],\n"
    "      \"rules\": [\n"
    "        { \"move\": \"刺\" }\n"
    "      ]\n"
    "    }\n"
    "  },\n"
    "  \"battles\": {\n"
    "    \"second\": {},\n"
    "    \"first\": {\n"
    "      \"commands\": [\n"
    "        { \"cmd\": 7, \"attacker\": 1001, \"results\": [{ \"target\": \"1002\", \"hits\": "
    "[{ \"hurt\": 1 }] }] }\n"
    "      ]\n"
    "    }\n"
    "  }\n"
    "}\n";

static void
test_an_unchanged_project_gives_the_same_bytes(void)
{
  g_autoptr(RpNode) root = rp_test_parse(tidy);
  g_autoptr(GBytes) bytes = rp_document_to_bytes(root);

  g_assert_cmpstr(g_bytes_get_data(bytes, NULL), ==, tidy);
  g_assert_cmpstr(rp_node_as_text(rp_path_lookup(root, "/battles/first/commands/0/attacker")), ==,
                  "1001");
  g_assert_true(rp_node_get_record_type(rp_path_lookup(root, "/moves/刺/steps/0")) ==
                rp_type_find_variant(&rp_step_type, "wait"));
}

static void
test_an_untidy_project_reads_like_a_clean_one(void)
{
  g_autoptr(RpNode) clean = rp_test_parse(RP_JSON({
    "riposte" : 1,
    "arenas" : { "a" : { "background" : "图/b.png" }, "z" : {} },
    "battles" :
        { "b" : { "seed" : 5, "commands" : [ { "attacker" : "A", "hurt" : 1370, "power" : 2 } ] } }
  }));
  g_autoptr(RpNode) untidy = rp_test_parse(RP_JSON({
    "riposte" : "1",
    "arenas" : { "z" : {}, "a" : { "background" : "图\\b.png" } },
    "battles" : {
      "b" : {
        "seed" : 5.0,
        "arena" : null,
        "commands" : [ { " Attacker " : "A", "target" : "", "HURT" : "1,370", "power " : "2.0" } ]
      }
    }
  }));

  g_assert_true(rp_node_equal(clean, untidy));
}

static void
test_a_fault_is_named_with_its_place(void)
{
  static const char *const cases[][2] = {
    { "\"battles\": { \"a/b\": {\n\"seed\": \"many\" } }",
      "line 3, at /battles/a~1b/seed: “many”" },
    { "\"stage\": { \"width\": 9000 }", "/stage/width: This must be from 16 to 8192" },
    { "\"moves\": { \"m\": { \"steps\": [{ \"do\": \"dance\" }] } }", "/steps/0: “dance”" },
    { "\"moves\": { \"m\": { \"steps\": [{ \"ms\": 1 }] } }", "“do”" },
    { "\"moves\": { \"m\": { \"steps\": [{ \"do\": \"face\", \"toward\": \"up\" }] } }",
      "one of: forward" },
    { "\"moves\": []", "/moves: This must be an object" },
    { "\"moves\": { \"m\": { \"steps\": {} } }", "must be a list" },
    { "\"characters\": { \"c\": { \"size\": [1, 2, 3] } }", "two whole numbers" },
    { "\"characters\": { \"c\": { \"stats\": { \"hp\": 9007199254740993.0 } } }", "/stats/hp" },
    { "\"battles\": { \"b\": { \"commands\": [{ \"hurt\": 1, \"Hurt\": 2 }] } }", "repeated" },
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *text = g_strdup_printf("{ \"riposte\": 1,\n%s }", cases[i][0]);
    g_autoptr(GError) error = NULL;

    g_assert_null(rp_document_parse(text, strlen(text), &error));
    g_assert_error(error, RP_INPUT_ERROR, RP_INPUT_ERROR_MALFORMED);
    rp_assert_contains(error->message, cases[i][1]);
  }
}

static void
test_other_formats_are_refused(void)
{
  static const char newer[] = RP_JSON({ "moves" : [], "riposte" : 12 });
  static const char atlas[] = RP_JSON({ "frames" : {} });
  g_autoptr(GError) error = NULL;

  g_assert_null(rp_document_parse(newer, strlen(newer), &error));
  g_assert_error(error, RP_INPUT_ERROR, RP_INPUT_ERROR_NEWER);
  rp_assert_contains(error->message, "format 12");
  g_clear_error(&error);
  g_assert_null(rp_document_parse(atlas, strlen(atlas), &error));
  rp_assert_contains(error->message, "not a Riposte project");
}

static void
test_a_missing_key_or_dangling_name_still_loads(void)
{
  g_autoptr(RpNode) root = rp_test_parse(RP_JSON(
      { "riposte" : 1, "machines" : { "m" : { "initial" : "gone", "transitions" : [ {} ] } } }));

  g_assert_nonnull(rp_path_lookup(root, "/machines/m/transitions/0"));
}

static void
test_the_built_in_data_is_well_formed(void)
{
  g_autoptr(RpNode) root = rp_document_new();

  g_assert_cmpuint(rp_node_get_length(rp_path_lookup(root, "/battles/battle/cast")), ==, 2);
  g_assert_nonnull(rp_node_get(rp_built_in_moves_get(), "attack"));
}

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  g_test_add_func("/document/an-unchanged-project-gives-the-same-bytes",
                  test_an_unchanged_project_gives_the_same_bytes);
  g_test_add_func("/document/an-untidy-project-reads-like-a-clean-one",
                  test_an_untidy_project_reads_like_a_clean_one);
  g_test_add_func("/document/a-fault-is-named-with-its-place",
                  test_a_fault_is_named_with_its_place);
  g_test_add_func("/document/other-formats-are-refused", test_other_formats_are_refused);
  g_test_add_func("/document/a-missing-key-or-dangling-name-still-loads",
                  test_a_missing_key_or_dangling_name_still_loads);
  g_test_add_func("/document/the-built-in-data-is-well-formed",
                  test_the_built_in_data_is_well_formed);
  return g_test_run();
}
