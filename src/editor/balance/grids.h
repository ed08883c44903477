/* The plots that are tables: of actors, of matchups and of a comparison. */
#pragma once

#include "analysis/balance/comparison.h"
#include "analysis/balance/matchups.h"
#include "editor/balance/plots.h"

G_BEGIN_DECLS

/* A row for each actor, and a column for each of its figures. */
RpPlot *rp_plot_actors(const RpTally *tally);
/* The entrants by rank, each with its score in all and against each other. */
RpPlot *rp_plot_matchups(const RpMatchups *matchups);
/* A row for each measure that the battle has. */
RpPlot *rp_plot_comparison(const RpComparison *comparison);

G_END_DECLS
