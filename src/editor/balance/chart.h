/* A widget that shows a plot, and lets the pointer or the arrow keys pick one of its marks. */
#pragma once

#include <gtk/gtk.h>

#include "editor/balance/plots.h"

G_BEGIN_DECLS

#define RP_TYPE_CHART (rp_chart_get_type())
G_DECLARE_FINAL_TYPE(RpChart, rp_chart, RP, CHART, GtkDrawingArea)

/* The signal "picked" (index) follows a click or Enter on a mark that has runs. */

/* Takes over @plot. */
void rp_chart_set_plot(RpChart *self, RpPlot *plot);
/* Borrows the plot, which is NULL at first. */
const RpPlot *rp_chart_get_plot(RpChart *self);

G_END_DECLS
