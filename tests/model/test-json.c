/* The guard before json-glib, the writer, and values as people type them. */
#include <math.h>

#include "model/document/value.h"
#include "model/fields/types.h"
#include "model/json/json.h"
#include "support/fixtures.h"

static char *
reformat(const char *text, GError **error)
{
  g_autoptr(RpNode) node = rp_json_read(text, strlen(text), error);

  return node != NULL ? rp_json_format_line(node) : NULL;
}

static void
test_ordinary_text_reads_like_clean_text(void)
{
  static const char *const cases[][2] = {
    { "\xef\xbb\xbf[1,\r\n2]\r\n", "[1, 2]" },
    { "// top\n{ \"a\": /* one */ 1, // more\r \"b\": [2,], } // end", "{ \"a\": 1, \"b\": [2] }" },
    { "[\"// no comment\", \"/* nor this */\", \",]\"]",
      "[\"// no comment\", \"/* nor this */\", \",]\"]" },
    { "[9223372036854775807, -9223372036854775808]",
      "[9223372036854775807, -9223372036854775808]" },
    { "[0.1, 1e21, 1E+2, -2.5e-3, 0, -0, 0.5e1, 0e0]", "[0.1, 1e+21, 100, -0.0025, 0, 0, 5, 0]" },
    { "[\"\\ud83d\\ude00 \\u9e23 \\/ \\u001f \\\\ \t\"]", "[\"😀 鸣 / \\u001f \\\\ \\t\"]" },
    { "{ \"a\": { \"a\": 1 }, \"b\": { \"a\": null }, \"\": {} }",
      "{ \"a\": { \"a\": 1 }, \"b\": { \"a\": null }, \"\": {} }" },
    { "7", "7" },
    { "[[1, /* a */ ], [[], [{ \"a\": [2, [3]] }], /* b */ /* c */ ], // d\n]",
      "[[1], [[], [{ \"a\": [2, [3]] }]]]" },
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GError) error = NULL;
    g_autofree char *line = reformat(cases[i][0], &error);

    g_assert_no_error(error);
    g_assert_cmpstr(line, ==, cases[i][1]);
  }
}

static void
test_traps_are_refused_with_their_place(void)
{
  static const char *const cases[][2] = {
    { "", "empty" },
    { " // nothing\n", "empty" },
    { "[1,\n 2", "line 2, column 3: The text ends too soon" },
    { "[\"cut", "ends too soon" },
    { "[9223372036854775808]", "64 bits" },
    { "[-9223372036854775809]", "64 bits" },
    { "[1e400]", "64 bits" },
    { "[\"é\", 010]", "line 1, column 7: A number cannot start with 0" },
    { "[0x10]", "comma" },
    { "[1.]", "digit" },
    { "[NaN]", "value is expected" },
    { "['a']", "double quotes" },
    { "[1,,2]", "value is expected" },
    { "[\"a\\u0000b\"]", "escape" },
    { "[\"\\udc00\"]", "escape" },
    { "[\"\\ud83d.\"]", "escape" },
    { "[\"art\\hero.png\"]", "backslash" },
    { "{ \"a\": 1,\n \"b\": 2,\n \"a\": 3 }", "line 3, column 2: This key is repeated" },
    { "{ \"a\": 1, \"\\u0061\": 2 }", "repeated" },
    { "{} {}", "more text" },
    { "[1]\n[\"\xff\"]", "line 2: The text is not in the UTF-8" },
    { "{\n\"a\": 1,\n<<<<<<< HEAD\n\"b\": 2\n", "line 3, column 1: This is a merge conflict mark" },
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GError) error = NULL;

    g_assert_null(reformat(cases[i][0], &error));
    rp_assert_contains(error->message, cases[i][1]);
  }
}

/* Long arrays and objects take other paths than short ones. */
static void
test_any_length_reads_alike(void)
{
  g_autoptr(GString) items = g_string_new("0");
  g_autoptr(GString) members = g_string_new("\"k\": 0");

  for (int i = 1; i < 40; i++) {
    g_autofree char *text = g_strdup_printf("[[%s], %s, { %s, \"last\": [%s] }]", items->str,
                                            items->str, members->str, items->str);
    g_autofree char *repeating = g_strdup_printf("{ %s, \"k\": 1 }", members->str);
    g_autofree char *line = reformat(text, NULL);

    g_assert_cmpstr(line, ==, text);
    g_assert_null(reformat(repeating, NULL));
    g_string_append_printf(items, ", [%d]", i);
    g_string_append_printf(members, ", \"k%d\": 0", i);
  }
}

static void
test_nesting_has_a_limit(void)
{
  g_autofree char *open = g_strnfill(RP_JSON_MAX_DEPTH, '[');
  g_autofree char *close = g_strnfill(RP_JSON_MAX_DEPTH, ']');
  g_autofree char *deepest = g_strconcat(open, close, NULL);
  g_autofree char *too_deep = g_strnfill(300000, '[');
  g_autofree char *line = reformat(deepest, NULL);
  g_autoptr(GError) error = NULL;

  g_assert_cmpstr(line, ==, deepest);
  g_assert_null(reformat(too_deep, &error));
  g_assert_error(error, RP_INPUT_ERROR, RP_INPUT_ERROR_LIMIT);
}

static void
test_a_path_leads_back_to_its_line(void)
{
  static const char text[] = "{}\n{ \"a/b\": [\n1,\n{ \"c\": 2,\n\"d\": 3 }],\n\"c\": 4 }";

  g_assert_cmpuint(rp_json_find_line(text, strlen(text), 1, ""), ==, 2);
  g_assert_cmpuint(rp_json_find_line(text, strlen(text), 1, "/a~1b/1/d"), ==, 5);
  g_assert_cmpuint(rp_json_find_line(text, strlen(text), 1, "/a~1b/1/absent"), ==, 4);
  g_assert_cmpuint(rp_json_find_line(text, strlen(text), 1, "/c"), ==, 6);
}

static void
test_the_writer_lays_out_blocks_and_lines(void)
{
  g_autoptr(RpJsonWriter) writer = rp_json_writer_new();
  g_autoptr(GBytes) bytes = NULL;

  rp_json_begin_object(writer, NULL, RP_JSON_BLOCK);
  rp_json_begin_array(writer, "line", RP_JSON_LINE);
  rp_json_write_number(writer, NULL, NAN);
  rp_json_begin_object(writer, NULL, RP_JSON_BLOCK);
  rp_json_write_number(writer, "third", 1.0 / 3);
  rp_json_end(writer);
  rp_json_end(writer);
  rp_json_begin_array(writer, "none", RP_JSON_BLOCK);
  rp_json_end(writer);
  rp_json_end(writer);
  bytes = rp_json_writer_finish(writer);
  g_assert_cmpstr(g_bytes_get_data(bytes, NULL), ==,
                  "{\n  \"line\": [null, { \"third\": 0.3333333333333333 }],\n  \"none\": []\n}\n");
}

static void
test_typed_values(void)
{
  static const struct {
    const RpType *type;
    const char *key;
    const char *typed;
    const char *json; /* NULL if it is refused */
  } cases[] = {
    { &rp_command_type, "hurt", " 1,370 ", "1370" },
    { &rp_command_type, "hurt", "1\u202f370", "1370" },
    { &rp_command_type, "hurt", "1.370.000", "1370000" },
    { &rp_command_type, "hurt", "1,370.00", "1370" },
    { &rp_command_type, "hurt", "1,000", "1000" },
    { &rp_command_type, "hurt", "310,0", "310" },
    { &rp_command_type, "hurt", "３１０", "310" },
    { &rp_command_type, "hurt", "−5", "-5" },
    { &rp_command_type, "hurt", "", "null" },
    { &rp_command_type, "hurt", "1.000" },
    { &rp_command_type, "hurt", "1,37" },
    { &rp_command_type, "hurt", "310.5" },
    { &rp_command_type, "hurt", "3.10E+02", "310" },
    { &rp_command_type, "hurt", "-9,00E+01", "-90" },
    { &rp_command_type, "hurt", "0E+00", "0" },
    { &rp_command_type, "hurt", "9.223372036854775807e18", "9223372036854775807" },
    { &rp_command_type, "hurt", "9.223372036854775808e18" },
    { &rp_command_type, "hurt", "3.105E+02" },
    { &rp_command_type, "hurt", "1E+99999999999999999999" },
    { &rp_command_type, "hurt", "1.37E+03" },
    { &rp_command_type, "hurt", "9,223,372,036,854,775,808" },
    { &rp_command_type, "round", "-1" },
    { &rp_command_type, "crit", "TRUE", "true" },
    { &rp_command_type, "crit", "maybe" },
    { &rp_command_type, "target", "A", "\"A\"" },
    { &rp_command_type, "target", "A, B", "[\"A\", \"B\"]" },
    { &rp_command_type, "cell", "3, 4", "[3, 4]" },
    { &rp_command_type, "cell", "3, 4000" },
    { &rp_clip_type, "fps", "7,5", "7.5" },
    { &rp_clip_type, "fps", "nan" },
    { &rp_clip_type, "image", "art\\hero.png", "\"art/hero.png\"" },
    { &rp_cast_type, "side", "Right", "\"right\"" },
    { &rp_arena_type, "color", "#12345" },
    { &rp_move_type, "amount", "40", "40" },
    { &rp_move_type, "amount", "4 * self.atk", "\"4 * self.atk\"" },
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(RpNode) value = NULL;
    g_autoptr(GError) error = NULL;
    gboolean ok = rp_value_parse(rp_type_find_field(cases[i].type, cases[i].key), cases[i].typed,
                                 &value, &error);
    g_autofree char *json = ok ? rp_json_format_line(value) : NULL;

    g_assert_cmpstr(json, ==, cases[i].json);
    g_assert_true(ok == (error == NULL));
  }
}

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  g_test_add_func("/json/ordinary-text-reads-like-clean-text",
                  test_ordinary_text_reads_like_clean_text);
  g_test_add_func("/json/traps-are-refused-with-their-place",
                  test_traps_are_refused_with_their_place);
  g_test_add_func("/json/any-length-reads-alike", test_any_length_reads_alike);
  g_test_add_func("/json/nesting-has-a-limit", test_nesting_has_a_limit);
  g_test_add_func("/json/a-path-leads-back-to-its-line", test_a_path_leads_back_to_its_line);
  g_test_add_func("/json/the-writer-lays-out-blocks-and-lines",
                  test_the_writer_lays_out_blocks_and_lines);
  g_test_add_func("/json/typed-values", test_typed_values);
  return g_test_run();
}
