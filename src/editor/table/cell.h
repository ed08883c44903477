/* A cell of a row view: a few lines of text that cost nothing to measure. Only the row view uses
 * it. */
#pragma once

#include <gtk/gtk.h>

#include "editor/table/line.h"

G_BEGIN_DECLS

#define RP_TYPE_CELL (rp_cell_get_type())
G_DECLARE_FINAL_TYPE(RpCell, rp_cell, RP, CELL, GtkWidget)

/* Makes the cell of @item in @column. It belongs to @item, and does not keep it alive. */
GtkWidget *rp_cell_new(GtkListItem *item, guint column);

/* GTK_INVALID_LIST_POSITION while it is not in use. */
guint rp_cell_get_row(RpCell *self);
guint rp_cell_get_column(RpCell *self);

/* Asks for the height of @n_lines. */
void rp_cell_set_height(RpCell *self, guint n_lines);
/* Shows an array of RpLines, whose reference it takes. */
void rp_cell_set_lines(RpCell *self, GPtrArray *lines);
/* The whole text, which the caller frees, if some of it is cut off; otherwise NULL. */
char *rp_cell_dup_cut_text(RpCell *self);

/* The line at @y, and the place of a line, in the cell's own coordinates. */
guint rp_cell_find_line(RpCell *self, double y);
graphene_rect_t rp_cell_get_line_bounds(RpCell *self, guint line);

G_END_DECLS
