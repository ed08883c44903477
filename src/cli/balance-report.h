/* Prints what riposte-cli balance found: as a table to read, as JSON or as CSV. */
#pragma once

#include "analysis/balance.h"
#include "analysis/sweep.h"

G_BEGIN_DECLS

typedef struct {
  const char *battle;
  gint64 first_seed;
  RpTally *tally;
  const RpSweep *sweep; /* may be NULL */
  guint n_points;
  gint64 values[RP_SWEEP_MAX_POINTS];
  RpTally *points[RP_SWEEP_MAX_POINTS];
} RpBalanceReport;

/* Frees the tallies. */
void rp_balance_report_clear(RpBalanceReport *report);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RpBalanceReport, rp_balance_report_clear)

void rp_balance_report_print_table(const RpBalanceReport *report);
void rp_balance_report_print_json(const RpBalanceReport *report);
/* One row of counts for the battle as it stands, and one for each value of the sweep. */
void rp_balance_report_print_csv(const RpBalanceReport *report);

G_END_DECLS
