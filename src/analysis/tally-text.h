/* The words and figures for a tally that the balance view and riposte-cli share.
 *
 * Everything is translated plain text. The caller frees what is not const. */
#pragma once

#include "analysis/tally.h"

G_BEGIN_DECLS

/* A short heading for the runs with @outcome, such as "Left wins". */
const char *rp_outcome_get_label(RpOutcome outcome);

/* The share with its interval: "54.2% (53.2–55.2%)". */
char *rp_odds_describe(RpOdds odds);

/* Who does the harm, and with what: "knight · slash". */
char *rp_damage_describe(const RpDamage *damage);

/* A length in ticks as seconds: "14.2 s". */
char *rp_ticks_describe(double ticks);

G_END_DECLS
