/* The marks that layers draw over the picture. Each has a dark rim, so it shows on any art. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

typedef enum {
  RP_INK_PLAIN,
  RP_INK_SELECTED,
  RP_INK_NOTABLE,
  RP_INK_BAD,
} RpInk;

/* Makes @ink the source of @cr. */
void rp_mark_use_ink(cairo_t *cr, RpInk ink, double alpha);
/* Strokes and clears the current path. */
void rp_mark_stroke(cairo_t *cr, RpInk ink);
/* Strokes and clears it as a thin, dashed line. */
void rp_mark_guide(cairo_t *cr, RpInk ink);
/* Draws a square that reaches @radius from @point, or a diamond if it is @turned. */
void rp_mark_square(cairo_t *cr, graphene_point_t point, double radius, gboolean turned, RpInk ink);
void rp_mark_dot(cairo_t *cr, graphene_point_t point, double radius, RpInk ink);
void rp_mark_crosshair(cairo_t *cr, graphene_point_t point, double radius, RpInk ink);
/* Draws the four corners of @box. */
void rp_mark_corners(cairo_t *cr, graphene_rect_t box, RpInk ink);
/* Writes @text, in the font of @widget, on a plate that is centered on @point. */
void rp_mark_label(cairo_t *cr, GtkWidget *widget, graphene_point_t point, const char *text,
                   RpInk ink);

G_END_DECLS
