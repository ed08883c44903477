/* The shape of a text, in white with a dark outline that reads on any background. It is never taken
 * for markup. */
#pragma once

#include <pango/pangocairo.h>

#include "art/image.h"
#include "runtime/riposte.h"

G_BEGIN_DECLS

typedef struct {
  PangoLayout *layout;
  int outline;
  RpRect bounds; /* around its middle, which is its pivot */
} RpTextShape;

void rp_text_shape_init(RpTextShape *shape, const RpLabel *label);
void rp_text_shape_clear(RpTextShape *shape);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RpTextShape, rp_text_shape_clear)

/* Draws it around the origin. */
void rp_text_shape_draw(const RpTextShape *shape, cairo_t *cr);

G_END_DECLS
