#include "analysis/balance/measure.h"

#include <glib/gi18n.h>
#include <math.h>

#include "analysis/balance/tally-text.h"

static const struct {
  const char *name, *label;
  double step; /* the least by which two readings differ */
  RpOutcome outcome;
} measures[RP_N_MEASURES] = {
  [RP_MEASURE_LEFT] = { "left", N_("Left wins"), 100, RP_OUTCOME_LEFT },
  [RP_MEASURE_RIGHT] = { "right", N_("Right wins"), 100, RP_OUTCOME_RIGHT },
  [RP_MEASURE_DRAW] = { "draw", N_("Draw"), 100, RP_OUTCOME_DRAW },
  [RP_MEASURE_UNDECIDED] = { "undecided", N_("Undecided"), 100, RP_OUTCOME_UNDECIDED },
  [RP_MEASURE_ROUNDS] = { "rounds", N_("Rounds"), 1 },
  [RP_MEASURE_SECONDS] = { "seconds", N_("Seconds"), 1.0 / RP_TICKS_PER_SECOND },
};

const char *
rp_measure_get_name(RpMeasure measure)
{
  return measures[measure].name;
}

const char *
rp_measure_get_label(RpMeasure measure)
{
  return _(measures[measure].label);
}

double
rp_measure_read(RpMeasure measure, const RpEnding *ending)
{
  if (rp_measure_is_share(measure))
    return ending->outcome == measures[measure].outcome ? 100 : 0;
  return measure == RP_MEASURE_ROUNDS ? ending->rounds
                                      : (double)ending->ticks / RP_TICKS_PER_SECOND;
}

void
rp_sample_add(RpSample *sample, double reading)
{
  sample->count++;
  sample->sum += reading;
  sample->squares += reading * reading;
}

/* The normal interval, widened by @n_steps of one fight. */
static RpEstimate
estimate_mean(RpMeasure measure, const RpSample *sample, double n_steps)
{
  double n = (double)MAX(sample->count, 1);
  double mean = sample->sum / n;
  double variance = MAX(sample->squares - n * mean * mean, 0) / MAX(n - 1, 1);
  double reach = RP_Z_95 * sqrt(variance / n) + n_steps * measures[measure].step / n;

  return (RpEstimate){ mean, mean - reach, mean + reach };
}

RpEstimate
rp_measure_estimate(RpMeasure measure, const RpSample *sample)
{
  RpOdds odds;

  if (!rp_measure_is_share(measure))
    return estimate_mean(measure, sample, 0.5);
  odds = rp_odds_estimate((guint64)(sample->sum / 100), sample->count);
  return (RpEstimate){ 100 * odds.share, 100 * odds.low, 100 * odds.high };
}

/* For a share this is McNemar's test with its continuity correction, so a handful of turned fights
 * is not taken for proof. What no fight shows may still happen in three of that many. */
RpEstimate
rp_measure_estimate_change(RpMeasure measure, const RpSample *differences)
{
  return estimate_mean(measure, differences, differences->squares > 0 ? 1 : 3);
}

char *
rp_measure_describe(RpMeasure measure, double value)
{
  return g_strdup_printf(rp_measure_is_share(measure) ? "%.1f%%" : "%.2f", value);
}

char *
rp_measure_describe_estimate(RpMeasure measure, RpEstimate estimate)
{
  if (rp_measure_is_share(measure))
    return rp_odds_describe(
        (RpOdds){ estimate.mean / 100, estimate.low / 100, estimate.high / 100 });
  return g_strdup_printf("%.2f (%.2f–%.2f)", estimate.mean, MAX(estimate.low, 0), estimate.high);
}
