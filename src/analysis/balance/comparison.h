/* A comparison: the study of what an edit did to a battle.
 *
 * Each seed is played before and after, and only the differences are summed. So the luck that both
 * fights share drops out, and a change shows that two separate estimates would hide. */
#pragma once

#include "analysis/balance/measure.h"
#include "analysis/balance/study.h"

G_BEGIN_DECLS

/* The variants. */
typedef enum {
  RP_COMPARED_AFTER,
  RP_COMPARED_BEFORE,
} RpCompared;

typedef struct {
  RpSample readings[2]; /* by RpCompared */
  RpSample differences;
  RpBin changed; /* the seeds whose readings differ */
} RpDifference;

typedef struct {
  RpStudy study;
  RpNode *before;
  RpDifference measures[RP_N_MEASURES];
  RpEnding *waiting; /* private: the batch that waits for its pair */
} RpComparison;

/* Compares the root of @options with @before, which has a battle of the same name. */
RpStudy *rp_comparison_new(const RpStudyOptions *options, RpNode *before);

double rp_comparison_get_mean(const RpComparison *comparison, RpMeasure measure, RpCompared which);
RpEstimate rp_comparison_get_change(const RpComparison *comparison, RpMeasure measure);
/* Whether the change is more than noise: its interval leaves out 0. */
gboolean rp_comparison_is_real(const RpComparison *comparison, RpMeasure measure);
/* Whether @measure is worth a row: it is 0 neither before nor after, or is the left side's wins. */
gboolean rp_comparison_has(const RpComparison *comparison, RpMeasure measure);

/* Returns the change with its interval: "+4.2 (+3.1 to +5.3)". */
char *rp_comparison_describe_change(const RpComparison *comparison, RpMeasure measure);
/* Borrows a few words on whether it is more than noise. */
const char *rp_comparison_get_verdict(const RpComparison *comparison, RpMeasure measure);

G_END_DECLS
