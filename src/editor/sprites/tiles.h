/* The tiles of a list or grid that shows things by their position, such as clips or frames.
 *
 * Tiles keep their place and their focus through edits, and are filled in again. GTK keeps hundreds
 * of them ready, so each stays an empty box until it first comes near the view. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define RP_TYPE_TILES (rp_tiles_get_type())
G_DECLARE_FINAL_TYPE(RpTiles, rp_tiles, RP, TILES, GObject)

/* Each is given the owner. */
typedef struct {
  const char *resource; /* a layout whose object "tile" is one tile */
  int width, height;    /* about the size of that, for a tile that is not made yet */
  /* Prepares a new tile; may be NULL. */
  void (*set_up)(gpointer owner, GtkListItem *item, GtkBuilder *parts);
  void (*fill)(gpointer owner, guint position, GtkBuilder *parts);
  /* Hears that the user has selected a tile. */
  void (*chosen)(gpointer owner, guint position);
} RpTileFuncs;

/* Gives the GtkListView or GtkGridView @view, in a scrolled window, its model and factory. The view
 * owns the result. */
RpTiles *rp_tiles_attach(GtkWidget *view, const RpTileFuncs *funcs, gpointer owner);

/* Makes there be @count tiles, and fills in those on show. */
void rp_tiles_refill(RpTiles *self, guint count);
/* Selects a tile, and brings it into view. */
void rp_tiles_select(RpTiles *self, guint position);

G_END_DECLS
