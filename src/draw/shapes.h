/* The colors and outlines that Riposte's own drawings are made of. Colors are 0xRRGGBB. */
#pragma once

#include <cairo.h>
#include <glib.h>

#include "runtime/base/color.h"
#include "runtime/riposte.h"

G_BEGIN_DECLS

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_t, cairo_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_surface_t, cairo_surface_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_pattern_t, cairo_pattern_destroy)

/* The dark of every outline and plate. */
#define RP_INK 0x171923
#define RP_WHITE 0xffffff
/* What tells the two sides apart. */
#define RP_LEFT_COLOR 0x3d84e0
#define RP_RIGHT_COLOR 0xe0523f

guint32 rp_get_side_color(RpSide side);

/* Makes @color, at @alpha from 0 to 1, the source of @cr. */
void rp_set_color(cairo_t *cr, guint32 color, double alpha);
/* Adds a stop to a gradient. */
void rp_add_color_stop(cairo_pattern_t *gradient, double offset, guint32 color, double alpha);

/* These add a closed shape to the current path. */
void rp_trace_rounded_box(cairo_t *cr, double x, double y, double width, double height,
                          double radius);
void rp_trace_ellipse(cairo_t *cr, double x, double y, double radius_x, double radius_y);
/* A star around the origin, with one of its @n_points straight up. */
void rp_trace_star(cairo_t *cr, int n_points, double outer_radius, double inner_radius);

/* Fills the current path with @color, inside an outline of ink that is @outline wide. */
void rp_fill_outlined(cairo_t *cr, guint32 color, double outline);

G_END_DECLS
