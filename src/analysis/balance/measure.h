/* The measures of a battle that a designer aims at or compares, and how sure their estimates are.
 */
#pragma once

#include "analysis/balance/tally.h"

G_BEGIN_DECLS

typedef enum {
  RP_MEASURE_LEFT, /* the shares of the results, in percent */
  RP_MEASURE_RIGHT,
  RP_MEASURE_DRAW,
  RP_MEASURE_UNDECIDED,
  RP_MEASURE_ROUNDS, /* the mean lengths */
  RP_MEASURE_SECONDS,
  RP_N_MEASURES,
} RpMeasure;

static inline gboolean
rp_measure_is_share(RpMeasure measure)
{
  return measure < RP_MEASURE_ROUNDS;
}

/* The word for @measure in options, JSON and CSV; and its translated heading. */
const char *rp_measure_get_name(RpMeasure measure);
const char *rp_measure_get_label(RpMeasure measure);
/* What one fight adds to it. For a share, that is 0 or 100. */
double rp_measure_read(RpMeasure measure, const RpEnding *ending);

/* The sums of some readings. It starts zeroed. */
typedef struct {
  guint64 count;
  double sum, squares;
} RpSample;

void rp_sample_add(RpSample *sample, double reading);

/* A mean, with its 95% confidence interval. */
typedef struct {
  double mean;
  double low, high;
} RpEstimate;

/* From readings of @measure. */
RpEstimate rp_measure_estimate(RpMeasure measure, const RpSample *sample);
/* From the differences between the readings of fights with the same seed. */
RpEstimate rp_measure_estimate_change(RpMeasure measure, const RpSample *differences);

static inline gboolean
rp_estimate_admits(RpEstimate estimate, double value)
{
  return estimate.low <= value && value <= estimate.high;
}

/* These return new text: "60.0%" or "6.20"; and "60.0% (59.0–61.0%)". */
char *rp_measure_describe(RpMeasure measure, double value);
char *rp_measure_describe_estimate(RpMeasure measure, RpEstimate estimate);

G_END_DECLS
