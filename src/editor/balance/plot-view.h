/* A widget that shows a plot, and lets the pointer or the arrow keys pick one of its marks. */
#pragma once

#include <gtk/gtk.h>

#include "editor/balance/plots.h"

G_BEGIN_DECLS

#define RP_TYPE_PLOT_VIEW (rp_plot_view_get_type())
G_DECLARE_FINAL_TYPE(RpPlotView, rp_plot_view, RP, PLOT_VIEW, GtkDrawingArea)

/* The signal "picked" (index) follows a click or Enter on a mark that has runs. */

/* Takes over @plot. */
void rp_plot_view_set_plot(RpPlotView *self, RpPlot *plot);
/* Borrows the plot, which is NULL at first. */
const RpPlot *rp_plot_view_get_plot(RpPlotView *self);

G_END_DECLS
