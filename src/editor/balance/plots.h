/* Plots: what tallies look like, as marks that each stand for some runs and name one of them. */
#pragma once

#include "analysis/tally.h"

G_BEGIN_DECLS

typedef enum {
  RP_PLOT_SHARES,  /* one bar, divided among the marks */
  RP_PLOT_COLUMNS, /* a histogram */
  RP_PLOT_ROWS,    /* a labelled bar for each mark */
  RP_PLOT_CURVE,   /* shares from 0 to 1, joined by a line */
} RpPlotStyle;

typedef struct {
  double value;
  double low, high; /* of a share: its confidence interval */
  guint32 color;
  char *label;       /* may be NULL */
  char *figure;      /* a row's value as text */
  char *description; /* the tooltip, which is also read out */
  RpBin runs;
} RpPlotMark;

typedef struct {
  RpPlotStyle style;
  GArray *marks;
  char *axis[3]; /* of columns: the words under the start, the middle and the end; may be NULL */
} RpPlot;

void rp_plot_free(RpPlot *plot);

RpPlot *rp_plot_outcomes(const RpTally *tally);
RpPlot *rp_plot_lengths(const RpTally *tally);
RpPlot *rp_plot_margins(const RpTally *tally);
RpPlot *rp_plot_damage(const RpTally *tally);
/* The left side's share of wins in each of @tallies, which had @stat at the matching @values. */
RpPlot *rp_plot_sweep(const RpTally *const *tallies, const gint64 *values, guint n_points,
                      const char *stat);

G_END_DECLS
