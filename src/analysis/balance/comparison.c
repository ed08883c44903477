#include "analysis/balance/comparison.h"

#include <glib/gi18n.h>

#include "model/tree/path.h"

/* The earlier battle gets the later one's seed, even if the edit changed it. */
static RpNode *
derive(const RpStudy *study, RpNode *root, guint variant)
{
  g_autofree char *path = rp_path_join("/battles", study->options.battle, "seed", NULL);

  if (variant == RP_COMPARED_AFTER)
    return rp_node_ref(root);
  return rp_path_replace(((const RpComparison *)study)->before, path,
                         rp_node_new_int(rp_study_get_first_seed(study)));
}

static char *
describe(const RpStudy *study, guint variant)
{
  return variant == RP_COMPARED_BEFORE ? g_strdup(_("the project before the edit")) : NULL;
}

static void
count_pair(RpComparison *comparison, const RpEnding *before, const RpEnding *after)
{
  for (RpMeasure measure = 0; measure < RP_N_MEASURES; measure++) {
    RpDifference *difference = &comparison->measures[measure];
    double was = rp_measure_read(measure, before);
    double is = rp_measure_read(measure, after);

    rp_sample_add(&difference->readings[RP_COMPARED_BEFORE], was);
    rp_sample_add(&difference->readings[RP_COMPARED_AFTER], is);
    rp_sample_add(&difference->differences, is - was);
    rp_bin_merge(&difference->changed, (RpBin){ is != was, after->seed });
  }
}

static void
count(RpStudy *study, const RpFights *batch)
{
  RpComparison *comparison = (RpComparison *)study;

  if (batch->variant == RP_COMPARED_AFTER) {
    comparison->waiting = g_memdup2(batch->endings, batch->tally->n_runs * sizeof(RpEnding));
    return;
  }
  for (guint64 i = 0; i < batch->tally->n_runs; i++)
    count_pair(comparison, &batch->endings[i], &comparison->waiting[i]);
  g_clear_pointer(&comparison->waiting, g_free);
}

static void
clear(RpStudy *study)
{
  RpComparison *comparison = (RpComparison *)study;

  rp_node_unref(comparison->before);
  g_free(comparison->waiting);
}

RpStudy *
rp_comparison_new(const RpStudyOptions *options, RpNode *before)
{
  static const RpStudyKind kind = { derive, describe, count, clear };
  RpComparison *comparison = rp_study_new(&kind, sizeof(RpComparison), options, 2);

  comparison->before = rp_node_ref(before);
  return &comparison->study;
}

double
rp_comparison_get_mean(const RpComparison *comparison, RpMeasure measure, RpCompared which)
{
  return rp_measure_estimate(measure, &comparison->measures[measure].readings[which]).mean;
}

RpEstimate
rp_comparison_get_change(const RpComparison *comparison, RpMeasure measure)
{
  return rp_measure_estimate_change(measure, &comparison->measures[measure].differences);
}

gboolean
rp_comparison_is_real(const RpComparison *comparison, RpMeasure measure)
{
  return !rp_estimate_admits(rp_comparison_get_change(comparison, measure), 0);
}

gboolean
rp_comparison_has(const RpComparison *comparison, RpMeasure measure)
{
  const RpSample *readings = comparison->measures[measure].readings;

  return measure == RP_MEASURE_LEFT || readings[RP_COMPARED_BEFORE].sum > 0 ||
         readings[RP_COMPARED_AFTER].sum > 0;
}

char *
rp_comparison_describe_change(const RpComparison *comparison, RpMeasure measure)
{
  RpEstimate change = rp_comparison_get_change(comparison, measure);

  if (comparison->measures[measure].changed.count == 0)
    return g_strdup("0");
  /* Translators: a change, and the interval in which it lies with 95% confidence */
  return g_strdup_printf(_("%+.2f (%+.2f to %+.2f)"), change.mean, change.low, change.high);
}

const char *
rp_comparison_get_verdict(const RpComparison *comparison, RpMeasure measure)
{
  if (comparison->measures[measure].changed.count == 0)
    return _("The same in every fight");
  return rp_comparison_is_real(comparison, measure) ? _("More than noise") : _("Could be noise");
}
