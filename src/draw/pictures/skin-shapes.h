/* The drawings of the built-in shapes. What is colored as it is used is drawn in white. */
#pragma once

#include <cairo.h>

#include "art/image.h"

G_BEGIN_DECLS

typedef struct RpSkinShape RpSkinShape;

struct RpSkinShape {
  const char *name;
  RpRect bounds; /* from its pivot; all even, so that they are whole pixels at half size */
  void (*draw)(cairo_t *cr, int variant);
  int variant;
};

/* The shape called @name, or NULL. */
const RpSkinShape *rp_skin_shape_find(const char *name);

/* Those that a skin's elements can have, which end with one that has no name. */
extern const RpSkinShape rp_element_shapes[];
/* Likewise for the parts of the stand-in figure. */
extern const RpSkinShape rp_figure_shapes[];
/* For particles. */
extern const RpSkinShape rp_particle_shapes[];
/* And for trails, beams and the screen layer. */
extern const RpSkinShape rp_light_shapes[];

G_END_DECLS
