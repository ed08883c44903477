#include "cli/study.h"

#include <stdio.h>

#include "model/io/input.h"

#define MAX_RUNS 1000000000
#define UNSET G_MININT64
#define NUMBER "(-?[0-9]+(?:\\.[0-9]+)?)"

static gint64 n_runs = UNSET;
static int n_jobs;
static gboolean as_json;
static gboolean as_csv;

const GOptionEntry rp_cli_study_options[] = {
  { "runs", 0, 0, G_OPTION_ARG_INT64, &n_runs,
    N_("How many seeds to play, counting up from the battle’s; 10000 unless set, or 1000 for each "
       "matchup"),
    "N" },
  { "jobs", 0, 0, G_OPTION_ARG_INT, &n_jobs,
    N_("How many threads to use; one for each core unless set"), "J" },
  { "json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_("Print JSON") },
  { "csv", 0, 0, G_OPTION_ARG_NONE, &as_csv, N_("Print CSV") },
  { NULL },
};

gboolean
rp_cli_study_prepare(const RpCliProject *project, guint64 default_runs, RpStudyOptions *options,
                     GError **error)
{
  if (n_runs != UNSET && (n_runs < 1 || n_runs > MAX_RUNS))
    return rp_cli_fail_usage(error, _("--runs takes a number from 1 to %d"), MAX_RUNS);
  if (n_jobs < 0 || n_jobs > RP_BALANCE_MAX_JOBS)
    return rp_cli_fail_usage(error, _("--jobs takes a number from 1 to %d"), RP_BALANCE_MAX_JOBS);
  if (as_json && as_csv)
    return rp_cli_fail_usage(error, _("Give either --json or --csv"));
  *options = (RpStudyOptions){ project->root, project->battle != NULL ? project->battle : "battle",
                               n_runs != UNSET ? (guint64)n_runs : default_runs, n_jobs };
  return TRUE;
}

gboolean
rp_cli_study_read_range(const RpCliProject *project, const char *option, const char *text,
                        RpKnobRange (*suggest)(const RpKnob *knob), RpKnobRange *range,
                        GError **error)
{
  g_auto(GStrv) groups = rp_cli_match("^(.+)=" NUMBER "\\.\\." NUMBER "$", text);
  g_autoptr(GError) cause = NULL;
  double ends[2];
  RpKnob knob;

  if (groups == NULL && strchr(text, '=') != NULL)
    return rp_cli_fail_usage(
        error, _("%s takes a stat and a range, as in knight.hp=800..1200, and not “%s”"), option,
        text);
  if (!rp_knob_find(project->root, project->battle, groups != NULL ? groups[1] : text, &knob,
                    &cause))
    return rp_cli_fail_usage(error, "%s", cause->message);
  *range = suggest(&knob);
  if (groups == NULL)
    return TRUE;
  ends[0] = g_ascii_strtod(groups[2], NULL);
  ends[1] = g_ascii_strtod(groups[3], NULL);
  range->from = rp_knob_from_number(&knob, MIN(ends[0], ends[1]));
  range->to = rp_knob_from_number(&knob, MAX(ends[0], ends[1]));
  if (rp_knob_to_number(&knob, range->from) == MIN(ends[0], ends[1]) &&
      rp_knob_to_number(&knob, range->to) == MAX(ends[0], ends[1]))
    return TRUE;
  return rp_cli_fail_usage(error, _("“%s” takes at most 15 digits, of which %u may be decimals"),
                           knob.name, knob.n_decimals);
}

gboolean
rp_cli_study_play(const RpCliProject *project, RpStudy *study, GError **error)
{
  g_autoptr(GCancellable) cancellable = g_cancellable_new();

  study->options.on_progress = rp_cli_follow_progress;
  study->options.user_data = cancellable;
  rp_cli_catch_interrupts();
  while (rp_study_advance(study, cancellable))
    continue;
  rp_cli_show_progress(1, NULL);
  if (g_cancellable_set_error_if_cancelled(cancellable, error))
    return FALSE;
  if (study->errors != NULL)
    rp_cli_report_problems(project, study->errors);
  if (study->faulty_setting != NULL)
    return rp_input_fail(error, _("%s: That error comes with %s"), project->path,
                         study->faulty_setting);
  return study->is_done;
}

static void
print_json(const RpStudy *study, const RpCliForms *forms, gconstpointer found)
{
  g_autoptr(RpJsonWriter) writer = rp_json_writer_new();

  rp_json_begin_object(writer, NULL, RP_JSON_BLOCK);
  rp_json_write_text(writer, "battle", study->options.battle);
  rp_json_write_int(writer, "first_seed", rp_study_get_first_seed(study));
  rp_json_write_int(writer, "runs", (gint64)study->options.n_runs);
  forms->write_json(writer, found);
  rp_json_end(writer);
  rp_cli_print_json(writer);
}

static void
print_csv(const RpCliForms *forms, gconstpointer found)
{
  g_autoptr(GString) table = g_string_new(NULL);

  forms->append_csv(table, found);
  (void)fwrite(table->str, 1, table->len, stdout);
}

static void
print_table(const RpStudy *study, const RpCliForms *forms, gconstpointer found)
{
  gint64 first = rp_study_get_first_seed(study);
  g_autofree char *seeds = g_strdup_printf("%" G_GINT64_FORMAT "–%" G_GINT64_FORMAT, first,
                                           (gint64)((guint64)first + study->options.n_runs - 1));

  g_print(_("“%s” with the seeds %s, and 95%% confidence intervals"), study->options.battle, seeds);
  g_print("\n\n");
  forms->print_table(found);
}

void
rp_cli_study_print(const RpStudy *study, const RpCliForms *forms, gconstpointer found)
{
  if (as_json)
    print_json(study, forms, found);
  else if (as_csv)
    print_csv(forms, found);
  else
    print_table(study, forms, found);
}

void
rp_cli_write_results(RpJsonWriter *writer, const RpBin *outcomes)
{
  rp_json_begin_object(writer, "results", RP_JSON_LINE);
  for (RpOutcome outcome = RP_OUTCOME_LEFT; outcome < RP_N_OUTCOMES; outcome++)
    rp_json_write_int(writer, rp_outcome_get_name(outcome), (gint64)outcomes[outcome].count);
  rp_json_end(writer);
}

void
rp_cli_write_estimate(RpJsonWriter *writer, RpEstimate estimate)
{
  rp_json_write_number(writer, "mean", estimate.mean);
  rp_json_write_number(writer, "low", estimate.low);
  rp_json_write_number(writer, "high", estimate.high);
}

void
rp_cli_append_number(GString *table, double number)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append_printf(table, ",%s", g_ascii_formatd(digits, sizeof digits, "%.10g", number));
}

void
rp_cli_append_results(GString *table, const RpBin *outcomes)
{
  for (RpOutcome outcome = RP_OUTCOME_LEFT; outcome < RP_N_OUTCOMES; outcome++)
    g_string_append_printf(table, ",%" G_GUINT64_FORMAT, outcomes[outcome].count);
}

void
rp_cli_append_estimate(GString *table, RpEstimate estimate)
{
  rp_cli_append_number(table, estimate.mean);
  rp_cli_append_number(table, estimate.low);
  rp_cli_append_number(table, estimate.high);
}
