/* Times checking a large project again after an edit, and the balance of a party battle. */
#include "analysis/balance/balance.h"
#include "analysis/checks/check.h"
#include "benchmarks/stopwatch.h"
#include "model/tree/path.h"
#include "support/fixtures.h"

#define N_CHARACTERS 50
#define N_COMMANDS 1000

typedef struct {
  RpChecker *checker;
  RpNode *root;

  gint64 n_edits;
} Editing;

static void
write_battle(GString *json, int index, int n_moves)
{
  g_string_append_printf(json,
                         "\"b%d\": {\"cast\": {\"A\": {\"character\": \"c%d\"},"
                         "\"B\": {\"side\": \"right\"}}, \"commands\": [",
                         index, index % N_CHARACTERS);
  for (int i = 0; i < N_COMMANDS; i++)
    g_string_append_printf(
        json, "{\"attacker\": \"A\", \"target\": \"B\", \"hurt\": 0, \"cmd\": \"m%d\"},",
        (index * 7 + i % 20) % n_moves);
  g_string_append(json, "]},");
}

static RpNode *
make_project(int n_battles, int n_moves)
{
  g_autoptr(GString) json = g_string_new("{\"riposte\": 1, \"moves\": {");

  for (int i = 0; i < n_moves; i++)
    g_string_append_printf(json,
                           "\"m%d\": {\"steps\": [{\"do\": \"move\", \"to\": \"front\"},"
                           "{\"do\": \"damage\"}, {\"do\": \"move\", \"to\": \"home\"}]},",
                           i);
  g_string_append(json, "}, \"characters\": {");
  for (int i = 0; i < N_CHARACTERS; i++)
    g_string_append_printf(json, "\"c%d\": {},", i);
  g_string_append(json, "}, \"battles\": {");
  for (int i = 0; i < n_battles; i++)
    write_battle(json, i, n_moves);
  g_string_append(json, "}}");
  return rp_test_parse(json->str);
}

static void
check_after_edit(gpointer data)
{
  Editing *editing = data;
  g_autoptr(RpNode) edited = rp_path_replace(editing->root, "/battles/b0/commands/0/hurt",
                                             rp_node_new_int(++editing->n_edits % 50));

  g_ptr_array_unref(rp_checker_check(editing->checker, edited, NULL));
}

static void
time_checks(int n_battles, int n_moves)
{

  g_autoptr(RpNode) root = make_project(n_battles, n_moves);
  g_autoptr(RpChecker) checker = rp_checker_new();

  g_ptr_array_unref(rp_checker_check(checker, root, NULL));
  g_print("Check %d battles and %d moves again after editing a command: %.0f ms\n", n_battles,
          n_moves, rp_stopwatch_measure(check_after_edit, &(Editing){ checker, root }) / 1000);
}

typedef struct {
  RpBuild *build;
  RpBalanceOptions options;
} Balancing;

static void
balance(gpointer data)
{
  Balancing *balancing = data;

  rp_tally_free(rp_balance_play(balancing->build, &balancing->options, NULL));
}

static void
time_balance(const char *example, const char *battle, guint n_runs)
{
  g_autofree char *path = rp_test_get_example(example);
  g_autoptr(RpNode) root = rp_test_load(path);
  g_autoptr(RpBuild) build = rp_build_new(root, NULL);

  for (guint n_jobs = 1; n_jobs <= 2; n_jobs++)
    g_print(
        "balance of %s with --jobs %u: %.0f fights a second\n", example, n_jobs,
        n_runs * 1e6 /
            rp_stopwatch_measure(balance, &(Balancing){ build, { battle, 0, n_runs, n_jobs } }));
}

int
main(void)
{
  time_checks(100, 200);
  time_checks(1000, 2000);

  time_balance("raid", "automatic", 5000);
  return 0;
}
