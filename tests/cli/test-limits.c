/* Small projects that ask for vast work are refused before it starts. */
#include "support/fixtures.h"

/* A battle whose move calls another a thousand times, which does @steps. */
static const char *
write_calls(const char *steps)
{
  g_autofree char *text = g_strdup_printf(
      "{ 'riposte': 2, 'moves': { 'leaf': { 'steps': [{ 'do': 'wait', 'ms': 17 }] },"
      "    'inner': { 'steps': [%s] },"
      "    'outer': { 'steps': [{ 'do': 'call', 'move': 'inner', 'times': 1000 }] } },"
      "  'battles': { 'b': { 'cast': { 'A': {} },"
      "                      'commands': [{ 'attacker': 'A', 'cmd': 'outer' }] } } }",
      steps);

  return rp_test_write("calls.riposte.json", g_strdelimit(text, "'", '"'));
}

static void
test_calls_that_multiply_are_refused(void)
{
  const char *path = write_calls("{ 'do': 'call', 'move': 'leaf', 'times': 1000 }");
  RpTestOutput *outputs[] = {
    rp_test_cli("check", path),
    rp_test_cli("run", path),
    rp_test_cli("balance", path, "--runs", "10"),
    rp_test_cli("export", path, "-o", rp_test_path("game")),
  };

  for (guint i = 0; i < G_N_ELEMENTS(outputs); i++) {
    g_autoptr(RpTestOutput) output = outputs[i];

    g_assert_cmpint(output->status, ==, 1);
    rp_assert_contains(output->err, "more than 1000000 steps");
  }
}

#define BRANCH(hp) "{ 'do': 'call', 'move': 'leaf', 'times': 300, 'when': 'self.hp == " #hp "' },"

static void
test_calls_that_rule_each_other_out_play(void)
{
  g_autoptr(RpTestOutput) output = rp_test_cli("run", write_calls(BRANCH(1) BRANCH(2) BRANCH(3)));

  g_assert_cmpint(output->status, ==, 0);
}

static void
test_a_long_timeline_of_a_crowd_is_refused(void)
{
  g_autoptr(GString) text = g_string_new(
      "{ 'riposte': 2, 'moves': { 'rest': { 'steps': [{ 'do': 'wait', 'ms': 3600000 }] } },"
      "  'battles': { 'b': { 'commands': [{ 'attacker': 'a0', 'cmd': 'rest' }], 'cast': {");
  g_autoptr(RpTestOutput) output = NULL;

  for (int i = 0; i < 120; i++)
    g_string_append_printf(text, "'a%d': {},", i);
  g_string_append(text, "} } } }");
  output =
      rp_test_cli("export", rp_test_write("crowd.riposte.json", g_strdelimit(text->str, "'", '"')),
                  "--format", "timeline", "-o", rp_test_path("timeline.json"));
  g_assert_cmpint(output->status, ==, 1);
  rp_assert_contains(output->err, "100 hours, summed over the actors");
}

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  g_test_add_func("/limits/calls-that-multiply-are-refused", test_calls_that_multiply_are_refused);
  g_test_add_func("/limits/calls-that-rule-each-other-out-play",
                  test_calls_that_rule_each_other_out_play);
  g_test_add_func("/limits/a-long-timeline-of-a-crowd-is-refused",
                  test_a_long_timeline_of_a_crowd_is_refused);
  return g_test_run();
}
