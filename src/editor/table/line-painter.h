/* Measuring and drawing lines, in the font of a widget. Sizes are in pixels. */
#pragma once

#include <gtk/gtk.h>

#include "editor/table/line.h"

G_BEGIN_DECLS

/* The distance from one line to the next. */
int rp_line_get_height(GtkWidget *widget);

/* The width that shows all of @line. */
int rp_line_measure(const RpLine *line, GtkWidget *widget);
/* The same for the widest of an array of RpLines, which it reorders. */
int rp_lines_measure_widest(GPtrArray *lines, GtkWidget *widget);

/* The index of the value at @x of a summary's @line. */
guint rp_line_find_value(const RpLine *line, GtkWidget *widget, double x);

/* Draws @line in @room, cut short if need be. */
void rp_line_snapshot(const RpLine *line, GtkWidget *widget, const graphene_rect_t *room,
                      PangoAlignment alignment, const GdkRGBA *ink, GtkSnapshot *snapshot);

G_END_DECLS
