/* A row view: a list in columns with a cell cursor, whose rows are described on demand by their
 * position.
 *
 * It knows nothing of the document. Tables, the list of states and the log are all row views. The
 * first column is the margin, which carries each row's marks.
 *
 * The style class "editable" shows the cursor, and "ruled" gives the cells borders. With "ranged",
 * a click with Shift marks a range of columns as well as of rows. */
#pragma once

#include <adwaita.h>

#include "editor/table/column-header.h"
#include "editor/table/line.h"
#include "editor/table/marks.h"

G_BEGIN_DECLS

#define RP_TYPE_ROW_VIEW (rp_row_view_get_type())
G_DECLARE_FINAL_TYPE(RpRowView, rp_row_view, RP, ROW_VIEW, GtkBox)

/* Signals:
 *   "selected"   the user has changed the selection, or clicked its only row again
 *   "activate"   the user has double-clicked the cursor's cell, or pressed Enter on it */

typedef struct {
  guint row;
  guint column;
  guint line; /* or in a summary, which of its values */
} RpCellSpot;

/* Where the contents come from. Each function gets the data that came with the source. */
typedef struct {
  void (*describe)(RpCellSpot spot, RpLine *line, gpointer data);
  /* The rest may be NULL. */
  RpMarks (*mark)(guint row, gpointer data);
  guint (*count_lines)(guint row, gpointer data);
  /* A new string for a cell's tooltip, or NULL. */
  char *(*explain)(RpCellSpot spot, gpointer data);
} RpRowViewSource;

/* Sets the source, once. @label is the row view's name for screen readers. */
void rp_row_view_set_source(RpRowView *self, const char *label, const RpRowViewSource *source,
                            gpointer data);
/* Borrows the header, through which columns are added and changed. Refresh the rows after
 * showing a column. */
RpColumnHeader *rp_row_view_get_header(RpRowView *self);

/* Sets the number of rows, and describes those in sight anew. */
void rp_row_view_refresh(RpRowView *self, guint length);
/* Asks only for the rows' marks again. */
void rp_row_view_refresh_marks(RpRowView *self);
guint rp_row_view_get_length(RpRowView *self);
/* Gives RP_MARK_PLAYING to @rows and no others. Returns whether that is a change. */
gboolean rp_row_view_set_playing(RpRowView *self, GtkBitset *rows);
/* The same for one row, or none if it is negative. */
void rp_row_view_set_playing_row(RpRowView *self, int row);

/* The caller owns the set. */
GtkBitset *rp_row_view_dup_selection(RpRowView *self);
/* Selects @rows without a signal. If @current is one of them, the cursor goes there and it scrolls
 * into sight. */
void rp_row_view_select(RpRowView *self, GtkBitset *rows, guint current);
/* Selects one row, or none if it is negative. */
void rp_row_view_select_row(RpRowView *self, int row);
/* Selects the cursor's row as the user would, unless it is selected. Returns whether it did. */
gboolean rp_row_view_select_cursor(RpRowView *self);
/* Scrolls @row into sight. */
void rp_row_view_reveal(RpRowView *self, guint row);

RpCellSpot rp_row_view_get_cursor(RpRowView *self);
/* Moves the cursor within its row, which ends any range. */
void rp_row_view_set_cursor(RpRowView *self, guint column, guint line);
/* A range is the cells of the selected rows from the anchor's column to the cursor's. Without one,
 * the anchor is 0. */
guint rp_row_view_get_anchor(RpRowView *self);
void rp_row_view_set_anchor(RpRowView *self, guint column);

/* Offers @menu on a right click, the Menu key and Shift+F10. */
void rp_row_view_set_menu(RpRowView *self, GMenuModel *menu);
/* Opens it at the cursor, or at a point of the row view. */
void rp_row_view_open_menu(RpRowView *self);
void rp_row_view_open_menu_at(RpRowView *self, double x, double y);

/* Finds the cell at a point of the row view. */
gboolean rp_row_view_pick(RpRowView *self, double x, double y, RpCellSpot *spot);
/* Finds where a cell's line is in the row view. Fails if it is out of sight. */
gboolean rp_row_view_get_bounds(RpRowView *self, RpCellSpot spot, graphene_rect_t *bounds);
/* Borrows the vertical scroll position. */
GtkAdjustment *rp_row_view_get_adjustment(RpRowView *self);

G_END_DECLS
