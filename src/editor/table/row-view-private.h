/* What the files of the row view share. */
#pragma once

#include "editor/table/drawn-row.h"
#include "editor/table/row-view.h"
#include "editor/widgets/row-model.h"

G_BEGIN_DECLS

struct _RpRowView {
  GtkBox parent_instance;
  RpColumnHeader *header;
  GtkWidget *list;
  GMenuModel *menu;        /* may be NULL */
  GtkPopoverMenu *popover; /* made when that first opens */
  RpRowModel *model;
  const RpRowViewSource *source; /* NULL once disposed */
  gpointer data;
  GHashTable *rows; /* the set of RpDrawnRows that are bound to a position */
  GtkBitset *playing;
  int line_height;
  RpCellSpot cursor;
  guint anchor;
  gboolean shows_cursor;
  gboolean selecting; /* the program, and not the user, is changing the selection */
  guint row_to_reveal;
  guint frames_to_reveal; /* how many more frames that row is scrolled to */
};

/* row-view-input.c */

void rp_row_view_install_signals(void);
void rp_row_view_set_up_input(RpRowView *self);

/* row-view-rows.c */

/* Has the list make and fill its rows. */
void rp_row_view_set_up_rows(RpRowView *self);
/* The header's RpMeasureColumn, whose data is the row view. */
int rp_row_view_measure_column(guint column, gpointer data);
/* Borrows the row at @position, or returns NULL if the list has not made it. */
RpDrawnRow *rp_row_view_find_row(RpRowView *self, guint position);
/* Draws the cursor where it now is. */
void rp_row_view_refresh_cursor(RpRowView *self);

G_END_DECLS
