/* Lays out and paints a plot in a widget, with that widget's font and text color. */
#pragma once

#include <gtk/gtk.h>

#include "editor/balance/plots.h"

G_BEGIN_DECLS

/* The height that the rows of @plot need; 0 if it has none. */
int rp_plot_get_least_height(const RpPlot *plot);

/* The part of @widget that belongs to the mark at @index. */
graphene_rect_t rp_plot_get_area(const RpPlot *plot, GtkWidget *widget, guint index);

/* @current is the mark to single out, or -1. */
void rp_plot_paint(const RpPlot *plot, GtkWidget *widget, cairo_t *cr, int current);

G_END_DECLS
