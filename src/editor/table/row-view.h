/* A row view: a column view with a cell cursor, whose rows are described on demand by their
 * position.
 *
 * It knows nothing of the document. Tables, the list of states and the log are all row views. The
 * first column is the margin, which carries each row's marks. */
#pragma once

#include <adwaita.h>

#include "editor/table/line.h"

G_BEGIN_DECLS

#define RP_TYPE_ROW_VIEW (rp_row_view_get_type())
G_DECLARE_FINAL_TYPE(RpRowView, rp_row_view, RP, ROW_VIEW, AdwBin)

/* Signals:
 *   "selected"   the user has changed the selection, or clicked its only row again
 *   "activate"   the user has double-clicked the cursor's cell, or pressed Enter on it
 *   "scrolled" */

typedef enum {
  RP_MARK_PLAYING = 1 << 0,
  RP_MARK_MUTED = 1 << 1,
  RP_MARK_DIVIDED = 1 << 2,     /* it begins a group */
  RP_MARK_JOINS_ABOVE = 1 << 3, /* it starts together with the row above */
  RP_MARK_JOINS_BELOW = 1 << 4,
  RP_MARK_WARNING = 1 << 5,
  RP_MARK_ERROR = 1 << 6,
  RP_MARK_DROP_ABOVE = 1 << 7,
  RP_MARK_DROP_BELOW = 1 << 8,
} RpMarks;

typedef struct {
  guint row;
  guint column;
  guint line;
} RpCellSpot;

/* The width of a first column that holds nothing but the marks. */
#define RP_ROW_VIEW_MARKS_WIDTH 32

/* Where the contents come from. Each function gets the data that came with the source. */
typedef struct {
  RpMarks (*mark)(guint row, gpointer data);
  void (*describe)(RpCellSpot spot, RpLine *line, gpointer data);
  /* The rest may be NULL. */
  guint (*count_lines)(guint row, gpointer data);
  /* A new string for a cell's tooltip, or NULL. */
  char *(*explain)(RpCellSpot spot, gpointer data);
} RpRowViewSource;

/* Sets the source, once. @label is the row view's name for screen readers. */
void rp_row_view_set_source(RpRowView *self, const char *label, const RpRowViewSource *source,
                            gpointer data);
/* Adds a column @width pixels wide, which takes a share of any room left over if @expand. */
void rp_row_view_add_column(RpRowView *self, const char *title, int width, gboolean expand);
void rp_row_view_set_column_width(RpRowView *self, guint column, int width);
void rp_row_view_set_column_title(RpRowView *self, guint column, const char *title);
void rp_row_view_show_column(RpRowView *self, guint column, gboolean shown);
gboolean rp_row_view_is_column_shown(RpRowView *self, guint column);

/* Sets the number of rows, and describes those in sight anew. */
void rp_row_view_refresh(RpRowView *self, guint length);
/* Asks only for the rows' marks again. */
void rp_row_view_refresh_marks(RpRowView *self);
guint rp_row_view_get_length(RpRowView *self);

/* The caller owns the set. */
GtkBitset *rp_row_view_dup_selection(RpRowView *self);
/* Selects @rows without a signal. If @current is one of them, the cursor goes there and it scrolls
 * into sight. */
void rp_row_view_select(RpRowView *self, GtkBitset *rows, guint current);
/* Selects one row, or none if it is negative. */
void rp_row_view_select_row(RpRowView *self, int row);
/* Scrolls @row into sight. */
void rp_row_view_reveal(RpRowView *self, guint row);

RpCellSpot rp_row_view_get_cursor(RpRowView *self);
/* Moves the cursor within its row. It is drawn only in a row view with the style class "editable".
 */
void rp_row_view_set_cursor(RpRowView *self, guint column, guint line);

/* Finds the cell at a point of the row view. */
gboolean rp_row_view_pick(RpRowView *self, double x, double y, RpCellSpot *spot);
/* Finds where a cell's line is in the row view. Fails if it is out of sight. */
gboolean rp_row_view_get_bounds(RpRowView *self, RpCellSpot spot, graphene_rect_t *bounds);
/* Borrows the vertical scroll position. */
GtkAdjustment *rp_row_view_get_adjustment(RpRowView *self);

G_END_DECLS
