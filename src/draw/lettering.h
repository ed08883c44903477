/* Lettering: outlined text that reads on any background. It is never taken for markup. */
#pragma once

#include "draw/stamp.h"

G_BEGIN_DECLS

typedef enum {
  RP_BACKING_NONE,
  RP_BACKING_PILL,   /* a small plate of the accent color */
  RP_BACKING_BURST,  /* a star of the accent color, for a critical hit */
  RP_BACKING_RIBBON, /* a dark band that fades at both ends, ruled in the accent color */
} RpBacking;

typedef struct {
  const char *text;
  double size; /* of the font, in stage pixels */
  guint32 color;
  RpBacking backing;
  guint32 accent;
} RpLettering;

/* Renders @lettering, anchored at its center. */
void rp_lettering_render(const RpLettering *lettering, double scale, RpStamp *stamp);

/* The most that it could cover, from its center, whatever its text. */
cairo_rectangle_t rp_lettering_get_reach(const RpLettering *lettering);

G_END_DECLS
