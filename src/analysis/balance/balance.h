/* Plays one battle with many seeds, on all cores. */
#pragma once

#include <gio/gio.h>

#include "analysis/balance/tally.h"
#include "compile/build.h"

G_BEGIN_DECLS

#define RP_BALANCE_MAX_JOBS 256

typedef struct {
  const char *battle;
  guint64 n_skipped; /* how many seeds to pass over, counting up from the battle's */
  guint64 n_runs;
  guint n_jobs; /* threads; 0 means one for each core */
  /* Hears the part that is done, from 0 to 1, on the calling thread. May be NULL. */
  void (*on_progress)(double fraction, gpointer user_data);
  gpointer user_data;
  RpEnding *endings; /* room for how each run ends, in the order of the seeds; may be NULL */
} RpBalanceOptions;

/* Plays a battle of @build, blocking. The tally is empty if there is no such battle, and NULL if
 * @cancellable, which may be NULL, is cancelled. */
RpTally *rp_balance_play(const RpBuild *build, const RpBalanceOptions *options,
                         GCancellable *cancellable);

/* The errors that make the odds of @battle worthless: those of @build, or else those of a run in
 * @tally, which may be NULL. Returns a new list of RpProblems, which is empty if there are none. */
GPtrArray *rp_balance_find_errors(const RpBuild *build, const char *battle, const RpTally *tally,
                                  GCancellable *cancellable);

G_END_DECLS
