/* Plots: what tallies look like, as marks that each stand for some runs and name one of them. */
#pragma once

#include "analysis/balance/sweep.h"

G_BEGIN_DECLS

#define RP_PLOT_MAX_ROWS 60
/* For what belongs to neither side. */
#define RP_PLOT_SIDELESS_COLOR 0x9a6fd0

typedef enum {
  RP_PLOT_SHARES,  /* one bar, divided among the marks */
  RP_PLOT_COLUMNS, /* a histogram */
  RP_PLOT_ROWS,    /* a labelled bar for each mark */
  RP_PLOT_CURVE,   /* shares from 0 to 1, joined by a line */
  RP_PLOT_GRID,    /* a table, row by row, whose values are the depths of color of its cells */
} RpPlotStyle;

typedef struct {
  double value;
  double low, high; /* of a share: its confidence interval */
  guint32 color;
  char *label;       /* may be NULL */
  char *figure;      /* a row's or cell's value as text */
  char *description; /* the tooltip, which is also read out */
  RpBin runs;
  guint variant; /* of the study, in which those runs were played */
} RpPlotMark;

typedef struct {
  RpPlotStyle style;
  GArray *marks;
  char *axis[3]; /* of columns: the words under the start, the middle and the end; may be NULL */
  GPtrArray *rows, *columns; /* of a grid: their headings */
  RpStudy *study;            /* a reference to the one that it shows, once that is set */
} RpPlot;

RpPlot *rp_plot_new(RpPlotStyle style);
void rp_plot_free(RpPlot *plot);

RpPlot *rp_plot_outcomes(const RpTally *tally);
RpPlot *rp_plot_lengths(const RpTally *tally, gboolean in_rounds);
RpPlot *rp_plot_margins(const RpTally *tally);
RpPlot *rp_plot_damage(const RpTally *tally);
/* How often each actor plays each move, or gets each status. */
RpPlot *rp_plot_usages(const RpTally *tally, RpUseKind kind);
/* The left side's share of wins at each point. */
RpPlot *rp_plot_sweep(const RpSweep *sweep);

G_END_DECLS
