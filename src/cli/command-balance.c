/* riposte-cli balance: plays a battle with many seeds and prints the odds. */
#include "cli/balance-report.h"
#include "cli/project.h"

#define DEFAULT_RUNS 10000
#define PERCENT "([0-9]+(?:\\.[0-9]+)?)%?"

static gboolean lists_actors;
static char **expectation_texts;
static char *sweep_text;

typedef struct {
  RpOutcome outcome;
  double low, high; /* in percent */
  const char *text;
} Expectation;

static gboolean
parse_expectation(const char *text, Expectation *expectation)
{
  g_auto(GStrv) groups = rp_cli_match("^([a-z]+)=" PERCENT "\\.\\." PERCENT "$", text);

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

static RpStudy *
start_sweep(const RpCliProject *project, const RpStudyOptions *options, GError **error)
{
  g_autofree char *cut = NULL;
  RpKnobRange range;

  if (!rp_cli_study_read_range(project, "--sweep", sweep_text, rp_sweep_suggest_range, &range,
                               error))
    return NULL;
  cut = rp_knob_describe_cut(&range, project->root);
  if (cut != NULL)
    g_printerr("%s: %s: %s\n", project->path, _("warning"), cut);
  return rp_sweep_new(options, &range);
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
  const RpCliProject *project = call->project;
  g_autoptr(RpStudy) plain = NULL;
  g_autoptr(RpStudy) sweep = NULL;
  RpStudyOptions options;
  RpBalanceReport report;

  if (!rp_cli_study_prepare(project, DEFAULT_RUNS, &options, error) ||
      !read_expectations(expectations, error) || !rp_cli_project_check_battle(project, error) ||
      (sweep_text != NULL && (sweep = start_sweep(project, &options, error)) == NULL))
    return FALSE;
  plain = rp_sweep_new(&options, NULL);
  if (!rp_cli_study_play(project, plain, error) ||
      (sweep != NULL && !rp_cli_study_play(project, sweep, error)))
    return FALSE;
  report = (RpBalanceReport){ ((const RpSweep *)plain)->tallies[0], rp_study_get_first_seed(plain),
                              (const RpSweep *)sweep, lists_actors };
  rp_cli_study_print(plain, &rp_balance_report_forms, &report);
  return meets_expectations(project, report.tally, expectations);
}

const RpCliCommand rp_balance_command = {
  "balance",
  N_("PROJECT --runs N"),
  N_("Play a battle with many seeds and print the odds"),
  .n_operands = 1,
  .plays_project = TRUE,
  .options =
      (const GOptionEntry[]){
          { "expect", 0, 0, G_OPTION_ARG_STRING_ARRAY, &expectation_texts,
            N_("Fail unless a result’s share lies in a range, in percent"), "left=45..55" },
          { "sweep", 0, 0, G_OPTION_ARG_STRING, &sweep_text,
            N_("Also try a range of values for a stat, or a number in a formula"),
            "knight.hp=800..1200" },
          { "actors", 0, 0, G_OPTION_ARG_NONE, &lists_actors,
            N_("With --csv, print the figures of each actor in place of the counts") },
          { NULL },
      },
  .shared_options = rp_cli_study_options,
  .run = balance,
};
