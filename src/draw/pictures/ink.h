/* Ink: the bare letters of a word, with the start of their baseline as the origin. The text is
 * never taken for markup. */
#pragma once

#include <cairo.h>

#include "draw/pictures/lettering.h"

G_BEGIN_DECLS

/* Lengths are in the stage's pixels. */
typedef struct {
  cairo_path_t *path;     /* of outlines, or else NULL */
  cairo_surface_t *image; /* or pictures, or else NULL */
  double scale;           /* the size of one of that image's pixels */
  double left, top, right, bottom;
  double advance;
  gboolean is_unknown; /* the system's fonts lack a character too */
} RpInk;

void rp_ink_init(RpInk *ink, const RpLettering *lettering);
void rp_ink_clear(RpInk *ink);

/* The height of a line in the lettering's own font, and the depth of its baseline from the top. */
void rp_lettering_measure_line(const RpLettering *lettering, int *height, int *base);

G_END_DECLS
