/* Laying one picture over another as a paint program does, with colors not multiplied by alpha. */
#pragma once

#include "art/image.h"

G_BEGIN_DECLS

/* A blend mode, numbered as in Aseprite's files. */
typedef int RpLayerMode;

#define RP_LAYER_NORMAL 0
#define RP_LAYER_N_MODES 19

/* The mode that Aseprite calls @name, such as "color_dodge"; or -1. */
RpLayerMode rp_layer_mode_find(const char *name);
/* Whether @mode works on hue, saturation or luminosity, and not on each channel. */
gboolean rp_layer_mode_needs_color(RpLayerMode mode);

/* Lays @count RGBA pixels of @over, at an @opacity up to 255, on those of @under. */
void rp_layer_blend_row(guint8 *under, const guint8 *over, int count, RpLayerMode mode,
                        int opacity);
/* The same for @image, with its top left @at a place of @canvas. It may hang over the edges. */
void rp_layer_blend(GdkPixbuf *canvas, const GdkPixbuf *image, RpPoint at, RpLayerMode mode,
                    int opacity);

/* The product of two fractions of 255, of which @a may be negative. */
static inline int
rp_layer_multiply(int a, int b)
{
  int product = a * b + 128;

  return (product + (product >> 8)) >> 8;
}

G_END_DECLS
