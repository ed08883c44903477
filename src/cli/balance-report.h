/* Prints what riposte-cli balance found: as a table to read, as JSON or as CSV. */
#pragma once

#include "analysis/balance/sweep.h"
#include "cli/study.h"

G_BEGIN_DECLS

typedef struct {
  const RpTally *tally;
  gint64 first_seed;
  const RpSweep *sweep;  /* may be NULL */
  gboolean lists_actors; /* in CSV, in place of the counts */
} RpBalanceReport;

/* For an RpBalanceReport. */
extern const RpCliForms rp_balance_report_forms;

G_END_DECLS
