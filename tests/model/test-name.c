/* A name is one line, however it arrives. */
#include "model/document/name.h"
#include "model/document/value.h"
#include "model/editing/edits.h"
#include "model/editing/references.h"
#include "support/fixtures.h"

static const struct {
  const char *text, *name;
} broken[] = {
  { "a\tb", "a b" },
  { "a\r\nb\n", "a b" },
  { "骑士\xe2\x80\xa8乙", "骑士 乙" },
  { "\033a \tb", "a b" },
};

static void
test_is_refused_when_typed(void)
{
  static const RpField field = { "event", RP_KIND_NAME };
  g_autoptr(RpNode) root = rp_test_parse(RP_JSON({ "riposte" : 1, "moves" : { "jab" : {} } }));

  for (gsize i = 0; i < G_N_ELEMENTS(broken); i++) {
    g_autoptr(GError) error = NULL;
    RpNode *value;

    g_assert_false(rp_value_parse(&field, broken[i].text, &value, NULL));
    g_assert_null(rp_references_rename(root, "/moves/jab", broken[i].text, &error));
    g_assert_nonnull(strstr(error->message, "one line"));
    g_assert_true(rp_name_check(broken[i].name, NULL));
  }
}

static void
test_is_mended_when_derived(void)
{
  for (gsize i = 0; i < G_N_ELEMENTS(broken); i++) {
    g_autofree char *name = rp_edit_make_unique_name(NULL, broken[i].text);

    g_assert_cmpstr(name, ==, broken[i].name);
  }
}

static void
test_can_be_mended_in_an_old_project(void)
{
  g_autoptr(RpNode) root = rp_test_parse("{\"riposte\": 1, \"moves\": {\"a\\tb\": {}}}");
  g_autoptr(RpNode) renamed = rp_references_rename(root, "/moves/a\tb", "jab\n", NULL);

  g_assert_cmpstr(rp_node_get_key(rp_node_get(renamed, "moves"), 0), ==, "jab");
}

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  g_test_add_func("/name/is-refused-when-typed", test_is_refused_when_typed);
  g_test_add_func("/name/is-mended-when-derived", test_is_mended_when_derived);
  g_test_add_func("/name/can-be-mended-in-an-old-project", test_can_be_mended_in_an_old_project);
  return g_test_run();
}
