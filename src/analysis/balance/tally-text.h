/* The words and figures for a tally that the balance view and riposte-cli share.
 *
 * Everything is translated plain text. The caller frees what is not const. */
#pragma once

#include "analysis/balance/tally.h"

G_BEGIN_DECLS

/* A short heading for the runs with @outcome, such as "Left wins". */
const char *rp_outcome_get_label(RpOutcome outcome);

/* The share with its interval: "54.2% (53.2–55.2%)". */
char *rp_odds_describe(RpOdds odds);

/* Who does the harm, and with what: "knight · slash". */
char *rp_damage_describe(const RpDamage *damage);

/* What a figure of an actor is called in JSON and CSV, and its heading. */
const char *rp_figure_get_name(RpFigure figure);
const char *rp_figure_get_label(RpFigure figure);
/* The figure for one fight of @tally: "82%" or "431". */
char *rp_figure_describe(const RpTally *tally, const RpActorTally *actor, RpFigure figure);

/* A length in rounds: "6 rounds", or "6.2 rounds". */
char *rp_rounds_describe(double rounds);

/* A length in ticks as seconds: "14.2 s". */
char *rp_ticks_describe(double ticks);

G_END_DECLS
