/* Reading a run into a tally each time that it has been played with another seed. */
#pragma once

#include "analysis/balance/tally.h"

G_BEGIN_DECLS

typedef struct RpScorer RpScorer;

/* @run and @tally outlive the scorer, and no actor joins the run meanwhile. */
RpScorer *rp_scorer_new(const RpRun *run, RpTally *tally);
void rp_scorer_free(RpScorer *scorer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RpScorer, rp_scorer_free)

/* Counts the run, which has ended, and returns how. */
RpEnding rp_scorer_count_run(RpScorer *scorer);

G_END_DECLS
