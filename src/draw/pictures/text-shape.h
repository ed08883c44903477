/* The shape of a word: its ink in its font's colors, inside an outline. Its pivot is where it
 * starts, halfway up its line. */
#pragma once

#include "draw/pictures/ink.h"

G_BEGIN_DECLS

typedef struct {
  RpInk ink;
  RpFace face;    /* borrowed */
  RpPoint origin; /* of the ink */
  RpRect bounds;  /* of what it draws */
  RpRect frame;   /* its room on a line */
} RpTextShape;

/* @lettering must outlive the shape. */
void rp_text_shape_init(RpTextShape *shape, const RpLettering *lettering);
void rp_text_shape_clear(RpTextShape *shape);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RpTextShape, rp_text_shape_clear)

void rp_text_shape_draw(const RpTextShape *shape, cairo_t *cr);

G_END_DECLS
