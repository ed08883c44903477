/* One row of a row view: a single widget that draws all of its cells, and costs nothing to measure.
 *
 * A list view keeps about 200 rows alive, so a widget for each cell would come to thousands. */
#pragma once

#include "editor/table/column-header.h"
#include "editor/table/line.h"
#include "editor/table/marks.h"

G_BEGIN_DECLS

#define RP_TYPE_DRAWN_ROW (rp_drawn_row_get_type())
G_DECLARE_FINAL_TYPE(RpDrawnRow, rp_drawn_row, RP, DRAWN_ROW, GtkWidget)

/* Makes the child of @item, which it does not keep alive. With @is_ruled, its cells have
 * borders. */
GtkWidget *rp_drawn_row_new(GtkListItem *item, RpColumnHeader *header, gboolean is_ruled);

/* GTK_INVALID_LIST_POSITION while it is not in use. */
guint rp_drawn_row_get_position(RpDrawnRow *self);

/* Asks for room for @n_lines, each @line_height pixels high. */
void rp_drawn_row_set_height(RpDrawnRow *self, guint n_lines, int line_height);
/* Shows an array of RpLines, whose reference it takes: the same number for each column in turn. */
void rp_drawn_row_set_lines(RpDrawnRow *self, GPtrArray *lines);
RpMarks rp_drawn_row_get_marks(RpDrawnRow *self);
void rp_drawn_row_set_marks(RpDrawnRow *self, RpMarks marks);
/* Frames the cell in @column, or none if that is negative. */
void rp_drawn_row_set_cursor(RpDrawnRow *self, int column);
/* Tints the cells from column @first to @last, or none if both are 0. */
void rp_drawn_row_set_range(RpDrawnRow *self, guint first, guint last);

/* The text in @column, a line each. The caller frees it. */
char *rp_drawn_row_dup_text(RpDrawnRow *self, guint column);
/* Whether some of that is cut off. */
gboolean rp_drawn_row_is_cut(RpDrawnRow *self, guint column);

/* Which value of @column is at a point of the row: that is its line, unless it is of a summary. */
guint rp_drawn_row_find_value(RpDrawnRow *self, guint column, double x, double y);
/* The place of a line's text, in the row's own coordinates. */
graphene_rect_t rp_drawn_row_get_bounds(RpDrawnRow *self, guint column, guint line);

G_END_DECLS
