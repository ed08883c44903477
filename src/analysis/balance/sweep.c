#include "analysis/balance/sweep.h"

#define N_GAPS (RP_SWEEP_MAX_POINTS - 1)

guint
rp_sweep_list_values(const RpKnobRange *range, gint64 values[RP_SWEEP_MAX_POINTS])
{
  guint64 span = (guint64)range->to - (guint64)range->from;
  guint n_gaps = MIN(span, N_GAPS);

  values[0] = range->from;
  for (guint i = 1; i <= n_gaps; i++)
    values[i] = (gint64)((guint64)range->from + span / n_gaps * i + span % n_gaps * i / n_gaps);
  return n_gaps + 1;
}

RpKnobRange
rp_sweep_suggest_range(const RpKnob *knob)
{
  gint64 middle = CLAMP(knob->current, -RP_KNOB_MAX_VALUE / 2, RP_KNOB_MAX_VALUE / 2);
  gint64 reach = MAX((ABS(middle) + N_GAPS / 2) / N_GAPS, 1) * N_GAPS / 2;

  return (RpKnobRange){ *knob, middle >= 0 ? MAX(middle - reach, 0) : middle - reach,
                        middle + reach };
}

static RpNode *
derive(const RpStudy *study, RpNode *root, guint variant)
{
  const RpSweep *sweep = (const RpSweep *)study;

  if (sweep->range.knob.name == NULL)
    return rp_node_ref(root);
  return rp_knob_apply(&sweep->range.knob, root, sweep->values[variant]);
}

static char *
describe(const RpStudy *study, guint variant)
{
  const RpSweep *sweep = (const RpSweep *)study;

  if (sweep->range.knob.name == NULL)
    return NULL;
  return rp_knob_describe(&sweep->range.knob, study->options.root, sweep->values[variant]);
}

static void
count(RpStudy *study, const RpFights *batch)
{
  rp_tally_merge(((RpSweep *)study)->tallies[batch->variant], batch->tally);
}

static void
clear(RpStudy *study)
{
  for (guint i = 0; i < study->n_variants; i++)
    rp_tally_free(((RpSweep *)study)->tallies[i]);
}

RpStudy *
rp_sweep_new(const RpStudyOptions *options, const RpKnobRange *range)
{
  static const RpStudyKind kind = { derive, describe, count, clear };
  RpSweep *sweep = rp_study_new(&kind, sizeof(RpSweep), options, 1);

  if (range != NULL) {
    sweep->range = *range;
    sweep->study.n_variants = rp_sweep_list_values(range, sweep->values);
  }
  for (guint i = 0; i < sweep->study.n_variants; i++)
    sweep->tallies[i] = rp_tally_new();
  return &sweep->study;
}
