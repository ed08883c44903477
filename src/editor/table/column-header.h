/* The titles above a row view's columns. It decides where each column lies, and lets the user drag
 * the borders between them. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define RP_TYPE_COLUMN_HEADER (rp_column_header_get_type())
G_DECLARE_FINAL_TYPE(RpColumnHeader, rp_column_header, RP, COLUMN_HEADER, GtkWidget)

/* Signals:
 *   "resized"   the columns need another width in all
 *   "moved"     some of them lie elsewhere
 *   "clicked" (column)   the user has clicked a title */

/* The room on either side of a column's text, in pixels. */
#define RP_COLUMN_PADDING 6

/* What a column does with room to spare. Any column grows to fit its title. */
typedef enum {
  RP_SIZING_FIXED,
  RP_SIZING_FIT,    /* it also grows to fit its text */
  RP_SIZING_EXPAND, /* that, and it takes a share of what is then left */
  RP_SIZING_SHARE,  /* it takes such a share, whatever its text */
} RpSizing;

typedef struct {
  int x;
  int width; /* 0 for a hidden column */
} RpColumnSpan;

/* Returns the width of the longest text in @column. */
typedef int (*RpMeasureColumn)(guint column, gpointer data);

/* Makes a header without columns, which scrolls sideways with @scroll. */
RpColumnHeader *rp_column_header_new(GtkAdjustment *scroll, RpMeasureColumn measure, gpointer data);

/* Adds a column that is at least @width pixels wide. @title may be NULL. */
void rp_column_header_add(RpColumnHeader *self, const char *title, int width, RpSizing sizing);
/* Drops all columns but the first @count. */
void rp_column_header_truncate(RpColumnHeader *self, guint count);
guint rp_column_header_count(RpColumnHeader *self);

void rp_column_header_set_width(RpColumnHeader *self, guint column, int width);
void rp_column_header_set_title(RpColumnHeader *self, guint column, const char *title);
/* Borrows the title, which may be empty. */
const char *rp_column_header_get_title(RpColumnHeader *self, guint column);
void rp_column_header_set_shown(RpColumnHeader *self, guint column, gboolean shown);
gboolean rp_column_header_is_shown(RpColumnHeader *self, guint column);
/* Keeps the first @count columns in sight while the others scroll under them. */
void rp_column_header_pin(RpColumnHeader *self, guint count);
/* The part of a row that those cover, if @column scrolls under them; otherwise it is empty. */
RpColumnSpan rp_column_header_get_cover(RpColumnHeader *self, guint column);
/* Measures the columns' text again before they are next laid out. */
void rp_column_header_refit(RpColumnHeader *self);

/* The least width of all columns together. */
int rp_column_header_get_least_width(RpColumnHeader *self);
/* Where @column lies within a row. */
RpColumnSpan rp_column_header_get_span(RpColumnHeader *self, guint column);
/* How far the rows are scrolled sideways. */
int rp_column_header_get_scroll(RpColumnHeader *self);
/* The shown column that is nearest to @x within a row. */
guint rp_column_header_find(RpColumnHeader *self, double x);

G_END_DECLS
