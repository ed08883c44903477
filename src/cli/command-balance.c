/* riposte-cli balance: plays a battle with many seeds and prints the odds. */
#include "cli/balance-report.h"
#include "cli/console.h"
#include "cli/project.h"
#include "model/document/value.h"

#define MAX_RUNS G_GINT64_CONSTANT(1000000000)
#define PERCENT "([0-9]+(?:\\.[0-9]+)?)%?"

static gint64 n_runs = 10000;
static int n_jobs;
static gboolean as_json;
static gboolean as_csv;
static char **expectation_texts;
static char *sweep_text;

typedef struct {
  RpOutcome outcome;
  double low, high; /* in percent */
  const char *text;
} Expectation;

/* Returns the whole of @text, followed by the groups of @pattern in it; or NULL. */
static GStrv
match_groups(const char *pattern, const char *text)
{
  g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;

  return g_regex_match(regex, text, 0, &match) ? g_match_info_fetch_all(match) : NULL;
}

static gboolean
parse_expectation(const char *text, Expectation *expectation)
{
  g_auto(GStrv) groups = match_groups("^([a-z]+)=" PERCENT "\\.\\." PERCENT "$", text);

  for (RpOutcome outcome = RP_OUTCOME_LEFT; groups != NULL && outcome < RP_N_OUTCOMES; outcome++) {
    if (g_str_equal(groups[1], rp_outcome_get_name(outcome))) {
      *expectation = (Expectation){ outcome, g_ascii_strtod(groups[2], NULL),
                                    g_ascii_strtod(groups[3], NULL), text };
      return expectation->low <= expectation->high && expectation->high <= 100;
    }
  }
  return FALSE;
}

static gboolean
read_expectations(GArray *expectations, GError **error)
{
  for (char **text = expectation_texts; text != NULL && *text != NULL; text++) {
    Expectation expectation;

    if (!parse_expectation(*text, &expectation))
      return rp_cli_fail_usage(error,
                               _("--expect takes left, right, draw or undecided and a range in "
                                 "percent, as in left=45..55, and not “%s”"),
                               *text);
    g_array_append_val(expectations, expectation);
  }
  return TRUE;
}

static gboolean
read_sweep(const RpCliProject *project, RpSweep *sweep, GError **error)
{
  g_auto(GStrv) groups = match_groups("^(.+)\\.([^.]+)=(-?[0-9]+)\\.\\.(-?[0-9]+)$", sweep_text);
  g_auto(GStrv) stats = NULL;

  if (groups == NULL || !rp_value_parse_int(groups[3], &sweep->from, NULL) ||
      !rp_value_parse_int(groups[4], &sweep->to, NULL))
    return rp_cli_fail_usage(error,
                             _("--sweep takes an actor or character, a stat and a range, as in "
                               "knight.hp=800..1200, and not “%s”"),
                             sweep_text);
  sweep->battle = project->battle;
  sweep->subject = g_intern_string(groups[1]);
  sweep->stat = g_intern_string(groups[2]);
  stats = rp_sweep_list_stats(sweep, project->root);
  if (stats[0] == NULL)
    return rp_cli_fail_usage(error, _("The battle has no actor or character called “%s”"),
                             sweep->subject);
  return g_strv_contains((const char *const *)stats, sweep->stat) ||
         rp_cli_fail_usage(error, _("“%s” has no stat called “%s”"), sweep->subject, sweep->stat);
}

static gboolean
check_options(GError **error)
{
  if (n_runs < 1 || n_runs > MAX_RUNS)
    return rp_cli_fail_usage(error, _("--runs takes a number from 1 to %d"), (int)MAX_RUNS);
  if (n_jobs < 0 || n_jobs > RP_BALANCE_MAX_JOBS)
    return rp_cli_fail_usage(error, _("--jobs takes a number from 1 to %d"), RP_BALANCE_MAX_JOBS);
  if (as_json && as_csv)
    return rp_cli_fail_usage(error, _("Give either --json or --csv"));
  return TRUE;
}

/* Returns NULL, having named the error, if a seed meets one. */
static RpTally *
play_seeds(const RpCliProject *project, RpNode *root)
{
  g_autoptr(RpBuild) build = rp_build_new(root, &(RpBuildOptions){ project->battle });
  const RpBalanceOptions options = { project->battle, 0, n_runs, n_jobs, rp_cli_show_progress };
  g_autoptr(RpTally) tally = rp_balance_play(build, &options, NULL);
  g_autoptr(GPtrArray) errors = rp_balance_find_errors(build, project->battle, tally, NULL);

  return rp_cli_report_problems(project, errors) ? g_steal_pointer(&tally) : NULL;
}

static gboolean
play_sweep(RpBalanceReport *report, const RpCliProject *project, GError **error)
{
  guint n_values = rp_sweep_list_values(report->sweep, report->values);
  g_autofree char *cut = rp_sweep_describe_cut(report->sweep, project->root);

  if (cut != NULL)
    g_printerr("%s: %s: %s\n", project->path, _("warning"), cut);
  for (; report->n_points < n_values; report->n_points++) {
    gint64 value = report->values[report->n_points];
    g_autoptr(RpNode) root = rp_sweep_apply(report->sweep, project->root, value);
    g_autofree char *number = g_strdup_printf("%" G_GINT64_FORMAT, value);

    report->points[report->n_points] = play_seeds(project, root);
    if (report->points[report->n_points] == NULL)
      return rp_input_fail(error, _("%s: The sweep meets that error with %s.%s = %s"),
                           project->path, report->sweep->subject, report->sweep->stat, number);
  }
  return TRUE;
}

static gboolean
fill_report(RpBalanceReport *report, const RpCliProject *project, GError **error)
{
  RpNode *battle = rp_node_get(rp_node_get(project->root, "battles"), project->battle);

  report->battle = project->battle;
  report->first_seed = rp_node_get_int(battle, "seed");
  report->tally = play_seeds(project, project->root);
  return report->tally != NULL && (report->sweep == NULL || play_sweep(report, project, error));
}

static gboolean
meets_expectations(const RpCliProject *project, const RpTally *tally, const GArray *expectations)
{
  gboolean met = TRUE;

  for (guint i = 0; i < expectations->len; i++) {
    const Expectation *expectation = &g_array_index(expectations, Expectation, i);
    double percent =
        100 * (double)tally->outcomes[expectation->outcome].count / (double)tally->n_runs;

    if (percent < expectation->low || percent > expectation->high) {
      g_printerr(_("%s: error: Expected %s, but the share is %.2f%%\n"), project->path,
                 expectation->text, percent);
      met = FALSE;
    }
  }
  return met;
}

static gboolean
balance(const RpCliCall *call, GError **error)
{
  g_autoptr(GArray) expectations = g_array_new(FALSE, FALSE, sizeof(Expectation));
  RpSweep sweep;
  g_auto(RpBalanceReport) report = { .sweep = sweep_text != NULL ? &sweep : NULL };

  if (!check_options(error) || !read_expectations(expectations, error) ||
      !rp_cli_project_check_battle(call->project, error) ||
      (sweep_text != NULL && !read_sweep(call->project, &sweep, error)) ||
      !fill_report(&report, call->project, error))
    return FALSE;
  if (as_json)
    rp_balance_report_print_json(&report);
  else if (as_csv)
    rp_balance_report_print_csv(&report);
  else
    rp_balance_report_print_table(&report);
  return meets_expectations(call->project, report.tally, expectations);
}

const RpCliCommand rp_balance_command = {
  "balance",
  N_("PROJECT --runs N"),
  N_("Play a battle with many seeds and print the odds"),
  .n_operands = 1,
  .plays_project = TRUE,
  .options =
      (const GOptionEntry[]){
          { "runs", 0, 0, G_OPTION_ARG_INT64, &n_runs,
            N_("How many seeds to play, counting up from the battle’s; 10000 unless set"), "N" },
          { "jobs", 0, 0, G_OPTION_ARG_INT, &n_jobs,
            N_("How many threads to use; one for each core unless set"), "J" },
          { "expect", 0, 0, G_OPTION_ARG_STRING_ARRAY, &expectation_texts,
            N_("Fail unless a result’s share lies in a range, in percent"), "left=45..55" },
          { "sweep", 0, 0, G_OPTION_ARG_STRING, &sweep_text,
            N_("Also try a range of values for a stat of an actor or character"),
            "knight.hp=800..1200" },
          { "json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_("Print JSON") },
          { "csv", 0, 0, G_OPTION_ARG_NONE, &as_csv, N_("Print CSV") },
          { NULL },
      },
  .run = balance,
};
