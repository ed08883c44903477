/* Guessing the cells of an image from the gaps between its figures. */
#pragma once

#include "art/clip.h"

G_BEGIN_DECLS

/* The color, as "#rrggbb", that surrounds the figures of an image with no transparency; or NULL. */
char *rp_cells_guess_key(const GdkPixbuf *image);

/* The finest grid that leaves each figure whole, which may be a single cell, and may stop short of
 * the edges. @key may be NULL. */
RpGrid rp_cells_guess_grid(GdkPixbuf *image, const char *key);

/* Whether cutting @image into so many equal columns and rows leaves its figures whole. */
gboolean rp_cells_fit(GdkPixbuf *image, const char *key, int columns, int rows);

/* The grid of the image called @name when it holds one clip: by that name, or else square cells,
 * or else by its gaps. */
RpGrid rp_cells_guess_strip(GdkPixbuf *image, const char *name, const char *key);

/* A translated sentence on why @grid may not be that of @image, or NULL if its figures bear it
 * out. */
const char *rp_cells_doubt(GdkPixbuf *image, const char *key, const RpGrid *grid);

/* Whether @grid, over an image of @size, is that of RPG Maker's battle animations. */
gboolean rp_cells_are_animation(RpPoint size, const RpGrid *grid);

/* The grid that @name states for an image of @size; it has no cells if there is none. */
RpGrid rp_cells_read_name(const char *name, RpPoint size);

/* Whether nothing shows in one @cell of @grid. */
gboolean rp_cells_is_blank(GdkPixbuf *image, const RpGrid *grid, int cell);

/* How far apart the mean colors of two cells of @grid lie, where a channel runs to 255. */
double rp_cells_compare_colors(const GdkPixbuf *image, const RpGrid *grid, int one, int other);

/* A grid of equal cells with no space around them. */
RpGrid rp_cells_divide(RpPoint size, int columns, int rows);

G_END_DECLS
