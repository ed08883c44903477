/* The chart: which stretch of time and which lines the timeline shows, and what lies where. */
#pragma once

#include "editor/session/session.h"
#include "editor/timeline/axis.h"
#include "editor/timeline/lines.h"

G_BEGIN_DECLS

/* In the widget's units. */
#define RP_CHART_GUTTER 128 /* the names at the left */
#define RP_CHART_RULER 28
#define RP_CHART_LINE 20

typedef struct {
  GtkWidget *widget;
  RpSession *session;
  RpPlayer *player;
  RpLines *lines;
  GtkAdjustment *time;   /* in ticks; its page is what is in view */
  GtkAdjustment *scroll; /* in the widget's units */
  int cursor;            /* the line that the keyboard is on */
  int drop_tick;
  char *drop_hint; /* says what something from the sidebar would join at that tick, or is NULL */

  /* Call this with the widget after changing the lines, the cursor or the hint. */
  void (*refresh)(GtkWidget *widget);
} RpChart;

/* A span on a line. */
typedef struct {
  RpChartLine line;
  RpSpan span;
} RpBlock;

RpAxis rp_chart_get_axis(const RpChart *chart);
double rp_chart_to_x(const RpChart *chart, double tick);
double rp_chart_to_tick(const RpChart *chart, double x);
/* The nearest whole tick to @x within the battle. */
int rp_chart_to_whole_tick(const RpChart *chart, double x);
/* Pauses at that tick. */
void rp_chart_scrub(const RpChart *chart, double x);
/* The top of a line. */
double rp_chart_to_y(const RpChart *chart, int line);
/* The line at @y, which may be past either end of the lines. */
int rp_chart_to_line(const RpChart *chart, double y);

/* Finds the block of @line at @x. Thin blocks and hits have a little reach. */
gboolean rp_chart_find_block(const RpChart *chart, int line, double x, RpBlock *block);
/* Finds the block that fills @tick on a @line that exists. */
gboolean rp_chart_find_block_at_tick(const RpChart *chart, int line, int tick, RpBlock *block);
/* What a block is called: a clip, a state, a kind of step or an amount. The caller frees it. */
char *rp_chart_name_block(const RpChart *chart, const RpBlock *block);

/* Selects what made @block. */
void rp_chart_reveal(const RpChart *chart, const RpBlock *block);
/* Watches @actor, or nobody for the stage. */
void rp_chart_watch(const RpChart *chart, int actor);

/* Scrolls as little as will show a line. */
void rp_chart_show_line(const RpChart *chart, int line);

G_END_DECLS
