/* The runtime's JSON tree. tests/model/test-json.c tries the tokenizer's faults and their places.
 */
#include "runtime/json/tree.h"
#include "support/fixtures.h"

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RpJsonTree, rp_json_tree_clear)

/* The copy has no NUL, so that ASan sees any reading past its end. */
static bool
read_tree(RpJsonTree *tree, const char *text, gsize size, bool many)
{
  g_autofree char *copy = g_memdup2(text, size);

  return rp_json_tree_read(tree, copy, size, many);
}

static void
test_a_tree_holds_what_was_written(void)
{
  static const char text[] =
      "\xef\xbb\xbf{ \"a\": [1, [true], {},], // one\n \"\\u9e23\": \"é\\n\" }";
  g_auto(RpJsonTree) tree;
  g_autoptr(GString) types = g_string_new(NULL);
  const RpJsonValue *member;
  int32_t line;
  int32_t column;

  g_assert_true(read_tree(&tree, text, strlen(text), false));
  g_assert_cmpint(tree.root->n_children, ==, 2);
  RP_JSON_FOR_EACH (item, rp_json_find_member(tree.root, "a"))
    g_string_append_c(types, "0bnsao"[item->type]);
  g_assert_cmpstr(types->str, ==, "nao");
  member = rp_json_find_member(tree.root, "鸣");
  g_assert_cmpstr(member->text, ==, "é\n");
  rp_json_locate(text, member->offset, &line, &column);
  g_assert_cmpint(line, ==, 2);
  g_assert_cmpint(column, ==, 2);
  g_assert_null(rp_json_find_member(member, "a"));
}

static void
test_whole_numbers_are_exact(void)
{
  static const struct {
    const char *text;
    bool is_whole;
    int64_t number;
  } cases[] = {
    { "9007199254740993", true, 9007199254740993 },
    { "-9223372036854775808", true, INT64_MIN },
    { "9.223372036854775807e18", true, INT64_MAX },
    { "310.00", true, 310 },
    { "31000e-2", true, 310 },
    { "0.0031E+5", true, 310 },
    { "-0.0e99999999999999999999", true, 0 },
    { "9.223372036854775808e18", false, INT64_MAX },
    { "13.5", false, 13 },
    { "-0.5" },
    { "1e-400" },
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_auto(RpJsonTree) tree;

    g_assert_true(read_tree(&tree, cases[i].text, strlen(cases[i].text), false));
    g_assert_cmpstr(tree.root->text, ==, cases[i].text);
    g_assert_cmpint(tree.root->is_whole, ==, cases[i].is_whole);
    g_assert_cmpint(tree.root->number, ==, cases[i].number);
  }
}

static void
test_values_may_follow_each_other(void)
{
  static const char text[] = "{}\n\n[1],2\"a\"3 null,";
  g_auto(RpJsonTree) many;
  g_auto(RpJsonTree) one;

  g_assert_false(read_tree(&one, text, strlen(text), false));
  g_assert_true(read_tree(&many, text, strlen(text), true));
  g_assert_cmpint(one.fault, ==, RP_JSON_FAULT_MORE_TEXT);
  g_assert_cmpuint(one.fault_offset, ==, 4);
  g_assert_cmpint(many.root->n_children, ==, 6);
}

static void
test_strings_must_be_utf8(void)
{
  static const char *const texts[] = {
    "\"\x80\"",         "\"\xc0\xaf\"",         "\"\xe9z\"",
    "\"\xed\xa0\x80\"", "\"\xf4\x90\x80\x80\"", "\"\xf8\x90\x80\x80\""
  };

  for (guint i = 0; i < G_N_ELEMENTS(texts); i++) {
    g_auto(RpJsonTree) tree;

    g_assert_false(read_tree(&tree, texts[i], strlen(texts[i]), false));
    g_assert_cmpint(tree.fault, ==, RP_JSON_FAULT_ENCODING);
  }
}

static void
test_every_cut_is_refused(void)
{
  static const char text[] = "{\"a\":[-1.5e+3,true,null,\"\\ud83d\\ude00鸣\"],/* b */\"c\":{}}";

  for (gsize size = 0; size <= strlen(text); size++) {
    g_auto(RpJsonTree) tree;

    g_assert_cmpint(read_tree(&tree, text, size, true), ==, size == strlen(text));
  }
}

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  g_test_add_func("/json/a-tree-holds-what-was-written", test_a_tree_holds_what_was_written);
  g_test_add_func("/json/whole-numbers-are-exact", test_whole_numbers_are_exact);
  g_test_add_func("/json/values-may-follow-each-other", test_values_may_follow_each_other);
  g_test_add_func("/json/strings-must-be-utf8", test_strings_must_be_utf8);
  g_test_add_func("/json/every-cut-is-refused", test_every_cut_is_refused);
  return g_test_run();
}
