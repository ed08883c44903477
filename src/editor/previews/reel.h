/* A reel: small square pictures of a motif, one after another. */
#pragma once

#include <cairo.h>

#include "art/library.h"
#include "editor/previews/motif.h"

G_BEGIN_DECLS

typedef struct {
  cairo_surface_t *image; /* ARGB32 */
  int ms;                 /* how long it shows */
} RpReelFrame;

/* Returns the RpReelFrames of @motif, each @size pixels wide: all of them if it @plays, or else the
 * one that says the most. Art that is missing gives none. It blocks, and any thread may call it. */
GArray *rp_reel_paint(RpArtLibrary *art, RpMotif motif, int size, gboolean plays);

G_END_DECLS
