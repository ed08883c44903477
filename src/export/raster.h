/* Pixels as the contents of a PNG file. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef enum {
  RP_RASTER_ART,   /* RGBA bytes. A game ships it, so it is made small. */
  RP_RASTER_SKIN,  /* the same, but every export has it, so it is made in half the time */
  RP_RASTER_FRAME, /* cairo's RGB24. A film has many, so it is made fast. */
} RpRasterKind;

/* Rows of four bytes a pixel, without gaps. */
typedef struct {
  RpRasterKind kind;
  int width, height;
  const guint8 *pixels;
} RpRaster;

/* Any thread may call this. */
GBytes *rp_raster_to_png(const RpRaster *raster, GError **error);

G_END_DECLS
