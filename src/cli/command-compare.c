/* riposte-cli compare: plays a battle of two projects with the same seeds, and prints the change.
 */
#include "analysis/balance/comparison.h"
#include "cli/project.h"
#include "cli/study.h"
#include "model/document/document.h"

#define DEFAULT_RUNS 10000

static void
print_table(gconstpointer comparison)
{
  for (RpMeasure measure = 0; measure < RP_N_MEASURES; measure++) {
    g_autofree char *before = rp_measure_describe(
        measure, rp_comparison_get_mean(comparison, measure, RP_COMPARED_BEFORE));
    g_autofree char *after = rp_measure_describe(
        measure, rp_comparison_get_mean(comparison, measure, RP_COMPARED_AFTER));
    g_autofree char *change = rp_comparison_describe_change(comparison, measure);

    if (rp_comparison_has(comparison, measure))
      g_print("%8s -> %8s  %28s  %s: %s\n", before, after, change, rp_measure_get_label(measure),
              rp_comparison_get_verdict(comparison, measure));
  }
}

static void
write_json(RpJsonWriter *writer, gconstpointer found)
{
  const RpComparison *comparison = found;

  for (RpMeasure measure = 0; measure < RP_N_MEASURES; measure++) {
    rp_json_begin_object(writer, rp_measure_get_name(measure), RP_JSON_BLOCK);
    rp_json_write_number(writer, "before",
                         rp_comparison_get_mean(comparison, measure, RP_COMPARED_BEFORE));
    rp_json_write_number(writer, "after",
                         rp_comparison_get_mean(comparison, measure, RP_COMPARED_AFTER));
    rp_json_begin_object(writer, "change", RP_JSON_LINE);
    rp_cli_write_estimate(writer, rp_comparison_get_change(comparison, measure));
    rp_json_end(writer);
    rp_json_write_int(writer, "changed_runs", (gint64)comparison->measures[measure].changed.count);
    rp_json_write_bool(writer, "more_than_noise", rp_comparison_is_real(comparison, measure));
    rp_json_end(writer);
  }
}

static void
append_csv(GString *table, gconstpointer found)
{
  const RpComparison *comparison = found;

  g_string_append(table, "measure,before,after,change,low,high,changed_runs,more_than_noise\n");
  for (RpMeasure measure = 0; measure < RP_N_MEASURES; measure++) {
    g_string_append(table, rp_measure_get_name(measure));
    rp_cli_append_number(table, rp_comparison_get_mean(comparison, measure, RP_COMPARED_BEFORE));
    rp_cli_append_number(table, rp_comparison_get_mean(comparison, measure, RP_COMPARED_AFTER));
    rp_cli_append_estimate(table, rp_comparison_get_change(comparison, measure));
    rp_cli_append_number(table, (double)comparison->measures[measure].changed.count);
    g_string_append(table, rp_comparison_is_real(comparison, measure) ? ",true\n" : ",false\n");
  }
}

static gboolean
compare(const RpCliCall *call, GError **error)
{
  static const RpCliForms forms = { print_table, write_json, append_csv };
  const RpCliProject *project = call->project;
  g_autoptr(GFile) file = g_file_new_for_path(call->operands[1]);
  g_autofree char *name = g_filename_display_name(call->operands[1]);
  g_autoptr(RpNode) before = NULL;
  g_autoptr(RpStudy) study = NULL;
  RpStudyOptions options;

  if (!rp_cli_study_prepare(project, DEFAULT_RUNS, &options, error) ||
      !rp_cli_project_check_battle(project, error))
    return FALSE;
  before = rp_document_load(file, NULL, NULL, error);
  if (before == NULL)
    return FALSE;
  if (rp_node_get(rp_node_get(before, "battles"), project->battle) == NULL)
    return rp_input_fail(error, _("%s: It has no battle called “%s” to compare with"), name,
                         project->battle);
  study = rp_comparison_new(&options, before);
  if (!rp_cli_study_play(project, study, error))
    return FALSE;
  rp_cli_study_print(study, &forms, study);
  return TRUE;
}

const RpCliCommand rp_compare_command = {
  "compare",
  N_("PROJECT EARLIER"),
  N_("Print how the odds have changed since an earlier copy of a project"),
  .n_operands = 2,
  .plays_project = TRUE,
  .shared_options = rp_cli_study_options,
  .run = compare,
};
