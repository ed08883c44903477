/* What the files of the row view share. */
#pragma once

#include "editor/table/cell.h"
#include "editor/table/row-view.h"
#include "editor/widgets/row-model.h"

G_BEGIN_DECLS

typedef struct {
  int width;
  gboolean expand;
} RpColumnSize;

struct _RpRowView {
  AdwBin parent_instance;
  GtkColumnView *view;
  RpRowModel *model;
  const RpRowViewSource *source; /* NULL once disposed */
  gpointer data;
  GHashTable *cells; /* the set of RpCells that are bound to a row */
  GArray *sizes;     /* the RpColumnSize that each column was added with */
  RpCellSpot cursor;
  gboolean selecting; /* the program, and not the user, is changing the selection */
  guint row_to_reveal;
  guint frames_to_reveal; /* how many more frames that row is scrolled to */
};

/* Borrows the cell of @row in @column, or returns NULL if the view has not made it. */
RpCell *rp_row_view_find_cell(RpRowView *self, guint row, guint column);
/* Borrows the widget of the whole row that @cell is in. */
GtkWidget *rp_row_view_get_row_widget(RpCell *cell);
/* Draws the cursor where it now is. */
void rp_row_view_refresh_cursor(RpRowView *self);

G_END_DECLS
